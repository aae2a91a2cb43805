"""CultureConverse: dialogues with progressive disclosure. Start at recipe.py."""
