"""The stages of CuCu, each with the agent that acts in it. recipe.py gives their order."""
