"""ExCAM's training data, and its adapter.

examples.py picks the questions, injection_run.py has a model plant soft negatives, and dataset.py writes the splits.
adapter.py trains on them.
"""
