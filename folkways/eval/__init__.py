"""Reads stored runs: summaries, comparisons, judge checks and agreement with human raters."""
