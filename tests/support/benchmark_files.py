"""Small benchmark files for `excam data`."""

import csv
from pathlib import Path

FOUR = ("Tea", "Milk", "Cider", "Water")


def write(name, *rows):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    with Path(name).open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return name


def quiz(count=1, name="quiz.csv"):
    """Writes questions in CulturalBench's layout, and returns the argument that names them."""
    options = {f"prompt_option_{x}": text for x, text in zip("abcd", FOUR, strict=True)}
    asked = ({"question_idx": n // 2, "prompt_question": f"What is drunk on day {n}?"} for n in range(count))
    rows = ({**question, **options, "answer": "A", "country": "Tessar"} for question in asked)
    return "culturalbench=" + write(name, *rows)
