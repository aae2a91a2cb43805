"""Whether a finished chat quotes what was hidden from it. This finds copies, and not paraphrases."""

from collections.abc import Sequence
from typing import NamedTuple

import regex

from folkways.agents.checks import letters_of, runs
from folkways.records import Turn

_RUN = 10
_THOUGHT = regex.compile(
    r"</?think(?:ing)?>|\b(?:my|the) (?:private|hidden) notes\b|\bmy notes (?:say|on you)", regex.I
)


class Hidden(NamedTuple):
    # No turn may quote these.
    always: tuple[str, ...]
    # The user may tell these, and only then may the assistant repeat them.
    until_told: tuple[str, ...] = ()
    # In letters. A shorter text that turns up whole does so by chance.
    shortest: int = 12


def gives_away(turns: Sequence[Turn], hidden: Hidden) -> bool:
    """The first message is public."""
    always, both = (_marks(texts, hidden.shortest) for texts in (hidden.always, (*hidden.always, *hidden.until_told)))
    told = [turns[0].text]
    for turn in turns[1:]:
        wholes, stretches = both if turn.speaker == "assistant" else always
        letters, known = letters_of(turn.text), " ".join(map(letters_of, told))
        if _THOUGHT.search(turn.text) or any(whole in letters and whole not in known for whole in wholes):
            return True
        if (found := runs([turn.text], _RUN) & stretches) and found - runs(told, _RUN):
            return True
        told += [turn.text] * (turn.speaker == "user")
    return False


def _marks(texts: Sequence[str], shortest: int) -> tuple[list[str], set[tuple[str, ...]]]:
    return [whole for whole in map(letters_of, texts) if len(whole) >= shortest], runs(texts, _RUN)
