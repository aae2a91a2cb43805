"""CuCu: curricula into question-answer data. Start at recipe.py."""
