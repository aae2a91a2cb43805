"""`annotate` and `agreement`: drawing tasks for human raters, and measuring how well they agree."""
