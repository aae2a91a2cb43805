"""Branches stored dialogues into preference pairs. The stage that runs it is in ../export.py."""
