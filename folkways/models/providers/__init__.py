"""The providers, and the table that names them."""
