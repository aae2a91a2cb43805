"""Checks on a finished data set."""
