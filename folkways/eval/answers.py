"""Reading the option or the label that a reply gives. Whatever is not plainly one answer is unreadable, and gives None.

A misread answer is worse than an unreadable one, since nothing in a report shows it.
"""

from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

import regex

from folkways.eval.replies import DENIAL, announced, bare, lines_of, plain

# Stored replies are marked again when this changes, so raise it with any change to how they are read.
VERSION = 4
_LETTER = regex.compile(
    r"(?:(?i:option|choice) )?(?:\(?([A-Za-z])(?:\)[.:]?|[.:])(?![\p{Latn}\d])|([A-Z])(?![\p{Latn}\d'’.-]))\s*(.*)"
)
_ANOTHER = regex.compile(r"^(?:[,/&]|or\b|and\b|또는|或|와|과)[ ,]*(?:(?:or|and) )?\(?[A-Z]\b")
_AFFIRMS = regex.compile(
    r"(?:, )?(?:because|since|as|which|kerana|karena|sebab)\b|, not\b"
    r"|(?:is|would be) (?:the )?(?:right|correct|best|answer|most (?!tempting))"
    r"|번?(?:입니다|이다|이에요|예요|[이가] (?:정답입|맞습))|번\W*$|です"
)
_REJECTS = regex.compile(
    r"\W*(?:(?:this|that|it) )?(?:(?:is|are|was|seems) )?(?:wrong|incorrect|false|unlikely|tempting|a distractor)\b"
    r"|\W*(?:(?:this|that|it) )?(?:is|are|was)(?: not\b|n't)|\W*(?:not (?:right|correct|true)|no\W*$|[은는]? ?오답|❌)",
    regex.IGNORECASE,
)
_CORRECTION = regex.compile(
    r"(?i)\b(?:wait|actually|sorry|correction|on second thoughts?)[,:.!]\s+(?:no, )?(?:it's |it is |I meant? )?(.+)"
)
# Within a sentence, a label counts only as all that is said of the text.
_FRAME = r"(?:(?:it|this|that|(?:the|this) (?:\w+ )?\w+)(?: is|'s| would be) )?"
_END = r"(?:[,.!:;。].*| [-–—(].*| because.*|입니다.*|です.*)?"
_TRUTHS = {"true": "True", "yes": "True", "false": "False", "no": "False"}


class _Form(IntEnum):
    """The plainest comes first."""

    ALONE = 0
    OPTION_TEXT = 1
    SENTENCE = 2


class _Reading(NamedTuple):
    answer: str
    form: _Form


def choice_in(reply: str, options: Mapping[str, str], *, cut_off: bool = False) -> str | None:
    """The letter of the option that is chosen, by that letter or by its text."""
    is_listing = bool(regex.match(r"\(?A[.):] .+\n\(?B[.):] ", "\n".join(lines_of(reply))))
    return _settled(reply, lambda said, is_announced: _option(said, is_announced, options), cut_off, is_listing)


def label_in(reply: str, labels: Sequence[str], *, cut_off: bool = False) -> str | None:
    return _label(reply, {bare(label): label for label in labels}, cut_off)


def truth_in(reply: str, *, cut_off: bool = False) -> str | None:
    return _label(reply, _TRUTHS, cut_off)


def _settled(
    reply: str, read: Callable[[str, bool], _Reading | None], cut_off: bool, is_listing: bool = False
) -> str | None:
    """A final answer stands. Otherwise the plainest form decides, and all that is said in that form must agree."""
    told = [(said.answer, own.is_final) for own in announced(reply, cut_off) if (said := read(own.text, True))]
    if finals := [answer for answer, is_final in told if is_final]:
        return finals[-1]
    corrected = {
        said.answer for own in _CORRECTION.findall(plain(reply), overlapped=True) if (said := read(own, False))
    }
    lines = [read(line, False) for line in lines_of(reply)]
    # A line in the middle can contradict an answer, and is never taken for one.
    ends = {*lines[:1], *(() if cut_off else lines[-1:])}
    alone, by_text, loose = ({own.answer for own in lines if own and own.form == form} for form in _Form)
    if is_listing:
        by_text = loose = set()
    if told:
        opening = by_text if len(by_text) == 1 and lines[0] and lines[0].form == _Form.OPTION_TEXT else set()
        found = {answer for answer, _ in told} | alone | opening | corrected
        return found.pop() if len(found) == 1 else None
    for form, found in zip(_Form, (alone, by_text, loose), strict=True):
        if found:
            answer = found.pop()
            return answer if found | corrected <= {answer} and _Reading(answer, form) in ends else None
    return None


def _option(said: str, is_announced: bool, options: Mapping[str, str]) -> _Reading | None:
    def named(text: str) -> list[str]:
        forms = {bare(text), bare(bare(text).removesuffix("입니다"))}
        return [name for name, own in options.items() if bare(own) and bare(own) in forms]

    if (name := bare(said).upper()) in options:
        return _Reading(name, _Form.ALONE)
    if same := named(said):
        return _Reading(same[0], _Form.OPTION_TEXT)
    found = _LETTER.match(said)
    if not found or (name := (found[1] or found[2]).upper()) not in options:
        return None
    if not bare(rest := found[3]):
        return _Reading(name, _Form.ALONE)
    if same := named(rest):
        return _Reading(name, _Form.OPTION_TEXT) if name in same else None
    own = regex.match(rf"(?i)\W*{regex.escape(plain(options[name]).rstrip('.'))}(?!\p{{Latn}})[)\"'” ]*", rest)
    rest = rest[own.end() :] if own else rest
    others = "".join(other for other in options if other != name)
    listed = rf"(?:[,;/]|\bor|\band) \(?[{others}](?:[.)]| \()|\s\(?{regex.escape(chr(ord(name) + 1))}[.)]\s"
    is_rejected = _REJECTS.match(rest) and not is_announced
    if is_rejected or _ANOTHER.match(rest) or regex.search(listed, f" {rest}"):
        return None
    is_chosen = found[1] or own or _AFFIRMS.match(rest) or _stands(name, rest, is_announced, others)
    return _Reading(name, _Form.SENTENCE) if is_chosen else None


def _stands(name: str, rest: str, is_announced: bool, others: str) -> bool:
    """A sentence that only begins with a letter may be about to reject it, in words that no list could hold."""
    sentence = regex.split(r"[.!](?:\s|$)|。", rest)[0]
    if regex.match(r"\w", sentence) and (not is_announced or (name in "AI" and regex.match(r"\p{Latn}", sentence))):
        return False
    letters = set(regex.findall(r"(?<!\p{Latn})[A-Z](?![\p{Latn}'])", sentence)) - {"I"}
    return letters.isdisjoint(others) and not DENIAL.search(sentence)


def _label(reply: str, labels: Mapping[str, str], cut_off: bool) -> str | None:
    spaced = {_spaced(name): label for name, label in labels.items() if name}
    pattern = regex.compile(rf"""{_FRAME}["']?(\L<names>)["']?({_END})""", names=list(spaced))

    def read(said: str, is_announced: bool) -> _Reading | None:
        if not (found := pattern.fullmatch(_spaced(said))):
            return None
        # "Safe, or unsafe" gives two, and "True. No, false" takes one back. "False. It is not true" does neither.
        last = regex.search(r"(not |n't )?\b(\L<names>)\W*$", found[2], names=list(spaced))
        if last and (spaced[last[2]] == spaced[found[1]]) == bool(last[1]):
            return None
        return _Reading(spaced[found[1]], _Form.ALONE if found[0] == found[1] else _Form.SENTENCE)

    return _settled(reply, read, cut_off)


def _spaced(text: str) -> str:
    return regex.sub(r"(?<=\w)[_-](?=\w)", " ", bare(text))
