"""The run folder: one writer appends to a journal, and any number of readers query it through DuckDB."""
