"""ExCAM: a judge of cultural errors. Start at recipe.py and scorer.py."""
