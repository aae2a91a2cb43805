"""What the episode browser asks of a run, as plain data."""
