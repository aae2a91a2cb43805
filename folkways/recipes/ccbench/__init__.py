"""CCBENCH: norms implied by chat history. Start at recipe.py."""
