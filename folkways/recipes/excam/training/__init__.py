"""Builds ExCAM's training data, and trains its adapter."""
