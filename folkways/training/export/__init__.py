"""Saving what a run made: training data, and the files that other runs read."""
