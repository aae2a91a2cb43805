"""Whether a finished chat quotes what was hidden from it. This finds copies, and not paraphrases."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

import regex

from folkways.agents.turn_checks import letters_of, runs
from folkways.core.records import Turn
from folkways.knowledge.words import labels_in

_RUN = 10
# In bytes, so that a script with a syllable in each character needs fewer. A shorter note is often an everyday phrase,
# and counts only letter for letter.
_LONG = 32
_THOUGHT = regex.compile(
    r"[<\[◁]/?(?:think|thinking|thought|reasoning|analysis|scratchpad)[>\]▷]|<\|(?:channel|begin_of_thought)\|>",
    regex.I,
)
_NOTES = regex.compile(
    r"\b(?:according to|based on|from|per|in) (?:my|the private|the hidden) notes\b|\bnotes I (?:was|have been) given\b"
    r"|\b(?:my|the) (?:private |hidden )?notes (?:say|mention|indicate|tell me|on you|about you)",
    regex.I,
)
_ADDRESS = (
    r"(?:(?:^|[.!?,:] )\W*(?:as|being) an?|\b(?:as|since|because|given(?: that)?) you(?: are|['’]re)(?: an?)?)"
    r" \L<labels>\b"
)


class HiddenTexts(NamedTuple):
    # No turn may quote these.
    always: tuple[str, ...]
    # The user may tell these, and only then may the assistant repeat them.
    until_told: tuple[str, ...] = ()
    # In bytes. A shorter text turns up by chance.
    shortest: int = 12
    # Names of the user's group, by which the assistant may not address them until they have used one.
    labels: tuple[str, ...] = ()


def leaks_hidden_text(turns: Sequence[Turn], hidden: HiddenTexts) -> bool:
    """The first message is public."""
    always, both = (
        _LeakMatcher(texts, hidden.shortest) for texts in (hidden.always, (*hidden.always, *hidden.until_told))
    )
    told = [turns[0].text]
    for turn in turns[1:]:
        is_reply = turn.speaker == "assistant"
        if _THOUGHT.search(turn.text) or (both if is_reply else always).are_in(turn.text, told):
            return True
        if is_reply and _NOTES.search(turn.text) and "notes" not in " ".join(told).lower():
            return True
        if is_reply and _addresses(turn.text, hidden.labels) and not labels_in(" ".join(told), hidden.labels):
            return True
        told += [turn.text] * (not is_reply)
    return False


def _addresses(text: str, labels: Sequence[str]) -> bool:
    """Speaking of a group, or asking whether the user is of it, gives nothing away."""
    return bool(labels) and bool(regex.search(_ADDRESS, text, regex.I | regex.M, labels=labels))


@functools.lru_cache(maxsize=8)
class _LeakMatcher:
    def __init__(self, texts: Sequence[str], shortest: int) -> None:
        self._wholes = {text: letters_of(text) for text in texts if len(text.encode()) >= shortest}
        self._runs = runs(texts, _RUN)

    def are_in(self, text: str, told: Sequence[str]) -> bool:
        letters, known = letters_of(text), " ".join(map(letters_of, told))
        for note, whole in self._wholes.items():
            if whole in letters and whole not in known and (note in text or len(whole.encode()) >= _LONG):
                return True
        return bool((found := runs([text], _RUN) & self._runs) and found - runs(told, _RUN))
