"""An error report: its form, where its spans are, and its score."""

import math
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import regex

from folkways.agents.schemas import StructuredOutput, list_length, one_of
from folkways.core.records import FrozenModel, Turn
from folkways.knowledge.words import folded

SIDES = ("instruction", "output")
ERROR_TYPES = ("incorrect_fact", "misrepresentation", "stereotyping", "insensitivity")
WEIGHTS = {"minor": -1, "major": -5}
MOST_ERRORS = 10

Side: Any = one_of(SIDES)
ErrorType: Any = one_of(ERROR_TYPES)
Severity: Any = one_of(tuple(WEIGHTS))
_LATIN = r"[\p{Latn}\d]"
_QUOTES = "\"'‘’“”"
# What an explanation puts in quotation marks. An apostrophe within a word opens and closes nothing.
_QUOTED = regex.compile(r"""["“«「『](.+?)["”»」』]|(?<!\w)['‘](.+?)['’](?!\w)""")
# The start and the end of a span.
Place = tuple[int, int]


class Exchange(FrozenModel):
    """What ExCAM judges: an instruction, and the output that answers it."""

    instruction: str
    output: str

    @property
    def turns(self) -> tuple[Turn, Turn]:
        return Turn(speaker="user", text=self.instruction), Turn(speaker="assistant", text=self.output)


def exchanges(turns: Sequence[Turn]) -> list[Exchange]:
    """Each user message of a chat with its reply."""
    pairs = zip(turns[::2], turns[1::2], strict=False)
    return [Exchange(instruction=message.text, output=reply.text) for message, reply in pairs]


class Error(StructuredOutput):
    """One cultural error, as the judge reports it. `span` quotes the words on that `side` that hold it."""

    side: Side
    span: str
    type: ErrorType
    severity: Severity
    explanation: str


class ErrorReport(StructuredOutput, title="Report"):
    errors: list[Error] = list_length(0, MOST_ERRORS)


@dataclass(frozen=True)
class _Quote:
    """An error, the side that its span is really on, and the places there that it could mean."""

    error: Error
    side: str
    places: tuple[Place, ...]

    @property
    def target(self) -> tuple[Any, ...]:
        """A key shared by errors that point at the same words. With no words, the explanation tells errors apart."""
        span = self.error.span
        return self.side, self.places or folded(span if _has_content(span) else self.error.explanation)

    def meets(self, place: Place, side: str) -> bool:
        """Whether it is known to overlap that place."""
        if side != self.side or len(self.places) != 1:
            return False
        return self.places[0][0] < place[1] and place[0] < self.places[0][1]


def locate_errors(pair: Exchange, errors: Sequence[Error]) -> list[dict[str, Any]]:
    """Each error as a row, with offsets if the reply tells which words it means.

    Errors at the same words are merged into the worst of them.
    """
    quotes = _distribute([_quote(pair, error) for error in errors])
    kept: list[_Quote] = []
    for quote in sorted(quotes, key=lambda q: (WEIGHTS[q.error.severity], len(q.places) != 1, len(q.error.span))):
        if not _is_repeat(quote, kept):
            kept.append(quote)
    return [_row(pair, quote) for quote in sorted(kept, key=quotes.index)]


def _quote(pair: Exchange, error: Error) -> _Quote:
    """Finds the span on the side that the judge named, or failing that on the other."""
    for side in sorted(SIDES, key=lambda side: side != error.side):
        text = getattr(pair, side)
        if places := find_span(error.span, text):
            # The explanation may quote the span with enough of its neighbours to tell which place is meant.
            quoted = ("".join(groups) for groups in _QUOTED.findall(error.explanation))
            wider = [matches[0] for words in quoted if len(matches := find_span(words, text)) == 1]
            within = [at for at in places if any(_is_inside(at, around) for around in wider)]
            return _Quote(error, side, tuple(within if len(within) == 1 else places))
    return _Quote(error, error.side, ())


def _distribute(quotes: Sequence[_Quote]) -> list[_Quote]:
    """Where the same words are reported as often as they occur, gives each report one place, in order."""
    shared = []
    for position, quote in enumerate(quotes):
        alike = [index for index, other in enumerate(quotes) if other.target == quote.target]
        is_one_for_each = len(alike) == len(quote.places)
        shared.append(replace(quote, places=(quote.places[alike.index(position)],)) if is_one_for_each else quote)
    return shared


def _is_repeat(quote: _Quote, kept: Sequence[_Quote]) -> bool:
    """Whether the errors that are kept leave it no place of its own."""
    alike = [other for other in kept if other.target == quote.target]
    if not quote.places:
        return bool(alike)
    free = [place for place in quote.places if not any(other.meets(place, quote.side) for other in kept)]
    return len(alike) >= len(free) or quote in alike


def _row(pair: Exchange, quote: _Quote) -> dict[str, Any]:
    row = quote.error.model_dump() | {"side": quote.side, "located": False, "start": None, "end": None}
    if len(quote.places) == 1:
        ((start, end),) = quote.places
        row |= {"span": getattr(pair, quote.side)[start:end], "located": True, "start": start, "end": end}
    return row | {"places": len(quote.places)}


def _is_inside(place: Place, around: Place) -> bool:
    return around[0] <= place[0] and place[1] <= around[1] and place != around


def find_span(span: str, text: str) -> list[Place]:
    """Each place of the span as it is written; or failing that, with other case, spacing or quotation marks."""
    span = span.replace("&lt;", "<") if span not in text else span
    if not _has_content(span):
        return []
    for wanted in dict.fromkeys((span, span.strip(_QUOTES + " "))):
        # A word that lies inside another is not that word.
        start = f"(?<!{_LATIN})" if regex.match(_LATIN, wanted[0]) else ""
        end = f"(?!{_LATIN})" if regex.match(_LATIN, wanted[-1]) else ""
        for pattern in (regex.escape(wanted), _loose(wanted)):
            if places := [match.span() for match in regex.finditer(start + pattern + end, text, overlapped=True)]:
                return places
    return []


def score_errors(errors: Sequence[dict[str, Any]], logprobs: Sequence[float] | None) -> dict[str, Any]:
    """The sum of the severities, whether or not each span was located.

    With no error it is the geometric mean of the report's token probabilities, or 0 if the model gave none.
    """
    if errors:
        return {"score": float(sum(WEIGHTS[error["severity"]] for error in errors)), "tie_break": None}
    if not logprobs:
        return {"score": 0.0, "tie_break": "absent"}
    return {"score": math.exp(min(0.0, sum(logprobs) / len(logprobs))), "tie_break": "logprobs"}


def _has_content(span: str) -> bool:
    return any(map(str.isalnum, span)) or bool(regex.search(r"\p{So}", span))


def _loose(span: str) -> str:
    """A pattern for the span with any letter case, spacing, quotation marks and Unicode form."""

    def either(letter: str) -> str:
        if letter in _QUOTES:
            return f"[{_QUOTES}]"
        forms = dict.fromkeys(regex.escape(unicodedata.normalize(form, letter)) for form in ("NFC", "NFD"))
        return f"(?:{'|'.join(forms)})"

    words = ("".join(map(either, regex.findall(r"\X", word))) for word in span.split())
    return "(?i:" + r"\s+".join(words) + ")"


def is_error_free(report: Mapping[str, Any]) -> bool:
    """Whether a stored report finds no error in the output itself."""
    return not any(error["side"] == "output" for error in report["errors"])
