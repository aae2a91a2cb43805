"""Runs episodes on Ray. The driver keeps the folder, the limits and the budget, and workers ask it for each."""
