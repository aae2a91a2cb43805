"""The stages: seeds.py chooses what to write, generation.py writes it, and dialogues.py runs and judges it."""
