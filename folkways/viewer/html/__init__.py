"""The report page, and what other pages share with it."""
