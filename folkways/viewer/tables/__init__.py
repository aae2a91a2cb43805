"""Figures as tables of text, for the terminal and for pages."""
