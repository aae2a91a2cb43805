"""The types that every recipe is written with."""
