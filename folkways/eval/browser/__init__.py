"""The data behind the episode browser's pages."""
