"""Branches stored dialogues into preference pairs."""
