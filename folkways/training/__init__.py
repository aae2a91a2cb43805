"""Turning runs into training data (`export`), and fine-tuning on such data with LoRA."""
