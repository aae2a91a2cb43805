"""CCBENCH's agents."""
