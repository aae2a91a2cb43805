"""Public benchmarks, and tables of questions that users bring."""
