"""`compare`: which assistant is better, and whether a gate passes."""
