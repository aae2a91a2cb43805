"""The parts of outputs and verdicts that pages draw in their own way. A recipe may use their keys for other things."""

import contextlib
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from folkways.core.records import ChecklistItemResult, Row, Turn
from folkways.eval.browser.visibility import sides


class _ShownError(BaseModel):
    side: str
    span: str
    type: str
    severity: str
    explanation: str
    located: bool
    start: int | None
    end: int | None
    places: int = 0


class _ShownReport(BaseModel):
    exchange: int
    score: float | None
    produced_by: str
    problem: str | None
    errors: list[_ShownError]


class _ChatOutput(BaseModel):
    turns: list[Turn]


_MARKS, _TALK = TypeAdapter(list[ChecklistItemResult]), TypeAdapter(_ChatOutput)
_OF_VERDICTS: dict[str, TypeAdapter[Any]] = {
    "evidence": TypeAdapter(str),
    "violated": TypeAdapter(dict[str, str]),
    "items": _MARKS,
    "reports": TypeAdapter(list[_ShownReport]),
}


def detail(verdict: Row) -> Row:
    known, rest = _split(verdict["detail"], _OF_VERDICTS)
    return {"evidence": "", "violated": {}, "items": [], "reports": []} | known | {"rest": rest}


def unlocated(error: Row) -> str:
    """Why one of ExCAM's errors has no position."""
    return f"the quote occurs {error['places']} times" if error.get("places") else "the quote is not in the text"


def output(episode: Row) -> Row:
    known, rest = _split(episode["output"], dict.fromkeys(episode["output"], _TALK) | {"items": _MARKS})
    # The evidence has a place of its own.
    rest = rest | {"origin": None} if "oracle" in rest else rest
    return {"marks": known.pop("items", []), "talks": known, "sides": sides(episode), "rest": rest}


def _split(data: Row, forms: Mapping[str, TypeAdapter[Any]]) -> tuple[Row, Row]:
    known = {}
    for key in (key for key in data if key in forms):
        with contextlib.suppress(ValidationError):
            known[key] = forms[key].dump_python(forms[key].validate_python(data[key]))
    return known, {key: value for key, value in data.items() if key not in known}
