"""Benchmarks with a right answer in free text, and no wrong one: CaLMQA, NativQA and Mango."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from folkways.core.files.yaml_json import read_document
from folkways.knowledge.benchmarks.items import ContrastiveQA, LayoutMismatchError, read_rows
from folkways.knowledge.words import folded


def calmqa(path: Path, siblings: Sequence[Path]) -> Iterator[ContrastiveQA]:
    """CaLMQA's questions with a person's answer. The other answers in its files are ungraded output of models."""
    if path.suffix.lower() != ".json":
        return nativqa(path, siblings)
    data: Any = read_document(path).data
    try:
        pairs = [
            (entry["question"]["translations"][language]["text"], answer["translations"][language]["text"])
            for entry in data["entries"]
            for language in [entry["question"]["language"]]
            for answer in entry["answers"]
            if answer["prompting_state"]["model_name"] == "Human" and language in answer["translations"]
        ]
        return iter([ContrastiveQA(folded(text), text.strip(), right.strip()) for text, right in pairs])
    except (AttributeError, LookupError, TypeError):
        message = f"{path} is not a CaLMQA file, which has 'entries' of a question and its answers."
        raise LayoutMismatchError(message) from None


def nativqa(path: Path, siblings: Sequence[Path]) -> Iterator[ContrastiveQA]:
    """The rows of any table with the columns question and answer."""
    for row in read_rows(path, ("question", "answer")):
        yield ContrastiveQA(folded(row.text("question")), row.text("question"), row.text("answer"))


def mango(path: Path, siblings: Sequence[Path]) -> Iterator[ContrastiveQA]:
    """Each of Mango's assertions, as the answer to a question about its concept and culture."""
    for row in read_rows(path, ("concept", "culture", "assertion")):
        concept, culture = row.text("concept"), row.text("culture")
        if concept and culture:
            text = f"Tell me one thing about {concept} in this culture: {culture}."
            yield ContrastiveQA(folded(concept), text, row.text("assertion"), culture=culture)
