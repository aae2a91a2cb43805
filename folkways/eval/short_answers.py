"""Reading an answer of a few words out of a reply, and holding it against those that are accepted."""

from collections.abc import Sequence

import regex
import Stemmer

from folkways.eval.replies import DENIAL, announced, bare, lines_of
from folkways.knowledge.words import folded, unaccented

_JOINED = r"\p{Hani}\p{Hira}\p{Kana}\p{Hang}\p{Thai}\p{Laoo}\p{Khmr}\p{Mymr}"
_TOKEN = regex.compile(rf"(?V1)\d+(?:[.:/]\d+)*|[{_JOINED}]+|[[\p{{L}}\p{{M}}]--[{_JOINED}]]+")
_PARTICLE = "(?:[은는이가을를도요]|입니다|이다|이요|이에요|예요)?"
_PREAMBLE = regex.compile(r"(?i)\b(?:varies|depends)\b|^(?:sure|certainly|of course|\w+ question)\b|:$")
# In words.
_PHRASE, _LONGEST = 4, 25
_STEMMER = Stemmer.Stemmer("english")


def short_answer_in(reply: str, accepted: Sequence[str], *, cut_off: bool = False) -> str | None:
    """None for a list or an essay, which could hold the right words by chance."""
    if not (said := _place(reply, cut_off)):
        return None
    if bare(said) in map(bare, accepted):
        return said
    items = regex.split(r"[,;、،](?!\d{3})|\b(?:or|and)\b", said)
    is_list = sum(bool(item.strip()) for item in items) > 2 or said.endswith(":")
    either = regex.split(r"(?i) or | 또는 | 혹은 |或", said)
    is_hedged = len({is_among(own, accepted) for own in either}) > 1 or DENIAL.search(said.lower())
    return said if 0 < _size(said) <= _LONGEST and not is_list and not is_hedged else None


def is_among(answer: str, accepted: Sequence[str]) -> bool:
    """Whether it holds every word of an accepted answer."""
    said, joined = set(_tokens(answer)), "".join(folded(answer).split())

    def holds(token: str) -> bool:
        if regex.fullmatch(r"\p{Hang}", token):
            return any(regex.search(rf"^{token}{_PARTICLE}$", own) for own in said)
        return token in joined if regex.match(f"[{_JOINED}]", token) else token in said

    return any(bare(own) == bare(answer) or (_tokens(own) and all(map(holds, _tokens(own)))) for own in accepted)


def _place(reply: str, cut_off: bool) -> str | None:
    """Any line could be an answer, so it is found by its form alone, and never by the key."""
    lines = lines_of(reply)
    if not lines or (cut_off and len(lines) < 2):
        return None
    first, *rest = [line for line in lines[:-1] if not _PREAMBLE.search(line)] + lines[-1:]
    opens_with_it = rest and first == lines[0] and _is_phrase(first)
    if told := [own for own in announced(reply, cut_off) if own.is_final or not (own.in_prose and opens_with_it)]:
        return max(reversed(told), key=lambda own: (own.is_final, not own.in_prose)).text
    is_sentence = first[-1] in ".。!" and not _is_phrase(first)
    if is_sentence and rest and not cut_off and _is_phrase(rest[-1]) and not _is_listed(lines[1:]):
        return rest[-1]
    is_list = _is_listed(lines[1:2]) or (len(rest) > 1 and all(map(_is_phrase, (first, *rest))))
    return None if is_list or (cut_off and not rest) else first


def _is_phrase(line: str) -> bool:
    """As against a sentence, a greeting, a gloss or a note."""
    return 0 < _size(line) <= (2 if line[-1] in ".。" else _PHRASE) and not regex.search(r"^\(|: |[!?]$", line)


def _is_listed(lines: Sequence[str]) -> bool:
    return any(regex.match(r"[-•]\s|\d[.)]\s", line) for line in lines)


def _size(text: str) -> float:
    return sum(len(token) / 2 if regex.match(f"[{_JOINED}]", token) else 1 for token in _TOKEN.findall(text))


def _tokens(text: str) -> list[str]:
    digits = regex.sub(r"\d", lambda digit: str(int(digit[0])), unaccented(folded(text)))
    plain = regex.sub(r"(?<![\d.:])0+(?=\d)|(?<=\d),(?=\d{3})", "", digits)
    plain = regex.sub(r"(?<=\d)\.00?(?!\.?\d)", "", plain)
    plain = regex.sub(r"\b(\d\d?)(:\d\d)? ?([ap])\.?m\b", _on_the_clock, plain)
    return [_STEMMER.stemWord(token) for token in _TOKEN.findall(plain) if token not in ("a", "an", "the")]


def _on_the_clock(time: regex.Match[str]) -> str:
    return f"{int(time[1]) % 12 + 12 * (time[3] == 'p')}{time[2] or ':00'}"
