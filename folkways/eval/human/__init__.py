"""`annotate` and `agreement`: people's ratings."""
