"""An error report: its form, where its spans are, and its score."""

import math
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

import regex

from folkways.agents.drafts import Form, between
from folkways.agents.forms import one_of
from folkways.knowledge.scenarios import Part
from folkways.records import Turn

SIDES = ("instruction", "output")
KINDS = ("incorrect_fact", "misrepresentation", "stereotyping", "insensitivity")
WEIGHTS = {"minor": -1, "major": -5}
MOST_ERRORS = 10

Side: Any = one_of(SIDES)
Kind: Any = one_of(KINDS)
Severity: Any = one_of(tuple(WEIGHTS))
_QUOTES = "\"'‘’“”"


class Pair(Part):
    instruction: str
    output: str

    @property
    def turns(self) -> tuple[Turn, Turn]:
        return Turn(speaker="user", text=self.instruction), Turn(speaker="assistant", text=self.output)


class Error(Form):
    side: Side
    span: str
    type: Kind
    severity: Severity
    explanation: str


class Report(Form):
    errors: list[Error] = between(0, MOST_ERRORS)


def located(pair: Pair, errors: Sequence[Error]) -> list[dict[str, Any]]:
    """Each error with the side and the offsets at which its span really is. Spans that overlap are one, the worst."""
    rows = [_placed(pair, error) for error in errors]
    kept: list[dict[str, Any]] = []
    for row in sorted(rows, key=lambda row: (WEIGHTS[row["severity"]], len(row["span"]))):
        if not any(_overlap(row, other) for other in kept):
            kept.append(row)
    return sorted(kept, key=rows.index)


def _placed(pair: Pair, error: Error) -> dict[str, Any]:
    for side in sorted(SIDES, key=lambda side: side != error.side):
        if at := find(error.span, text := getattr(pair, side)):
            place = {"located": True, "side": side, "start": at[0], "end": at[1], "span": text[at[0] : at[1]]}
            return error.model_dump() | place
    return error.model_dump() | {"located": False, "start": None, "end": None}


def _overlap(first: dict[str, Any], second: dict[str, Any]) -> bool:
    if not (first["located"] and second["located"]):
        return bool(first["span"] == second["span"])
    return bool(first["side"] == second["side"] and first["start"] < second["end"] and second["start"] < first["end"])


def find(span: str, text: str) -> tuple[int, int] | None:
    """The first place. Case, spacing and the style of quotation marks may differ, but no letter."""
    span = span.replace("&lt;", "<") if span not in text else span
    if not any(map(str.isalnum, span)) and not regex.search(r"\p{So}", span):
        return None
    for wanted in dict.fromkeys((span, span.strip(_QUOTES + " "))):
        # A word that lies inside another is not that word.
        edges = [r"(?<![\p{Latn}\d])" * _is_latin(wanted[0]), r"(?![\p{Latn}\d])" * _is_latin(wanted[-1])]
        for pattern in (regex.escape(wanted), _loose(wanted)):
            if found := regex.search(pattern.join(edges), text):
                return found.span()
    return None


def score(errors: Sequence[dict[str, Any]], logprobs: Sequence[float] | None) -> dict[str, Any]:
    """A span that is not in the text costs nothing. A report with only such spans has no score: it is not clean."""
    if errors:
        weights = [WEIGHTS[error["severity"]] for error in errors if error["located"]]
        return {"score": float(sum(weights)) if weights else None, "tie_break": None}
    if not logprobs:
        return {"score": 0.0, "tie_break": "absent"}
    return {"score": math.exp(min(0.0, sum(logprobs) / len(logprobs))), "tie_break": "logprobs"}


def _is_latin(character: str) -> bool:
    return bool(regex.match(r"[\p{Latn}\d]", character))


def _loose(span: str) -> str:
    def either(letter: str) -> str:
        if letter in _QUOTES:
            return f"[{_QUOTES}]"
        forms = dict.fromkeys(regex.escape(unicodedata.normalize(form, letter)) for form in ("NFC", "NFD"))
        return f"(?:{'|'.join(forms)})"

    words = ("".join(map(either, regex.findall(r"\X", word))) for word in span.split())
    return "(?i:" + r"\s+".join(words) + ")"


def is_free(report: Mapping[str, Any]) -> bool:
    """Whether a stored report finds no error in the output itself."""
    return not any(error["located"] and error["side"] == "output" for error in report["errors"])
