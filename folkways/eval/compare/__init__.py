"""`compare`: which assistant is better, and whether it passes the gates that a CI build sets."""
