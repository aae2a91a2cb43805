"""Outside benchmarks, marked by code. Start at recipe.py."""
