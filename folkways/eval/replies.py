"""The places in a reply where its answer may stand: after words that announce it, or on a line of its own."""

import unicodedata
from typing import NamedTuple

import regex

from folkways.knowledge.words import folded

_MARKER = regex.compile(
    r"(?:(?<!(?:wrong|incorrect|proposed) )\b(?P<final>final )?"
    r"(?:answer(?:_choice)?|label|classification|(?:correct|best) (?:option|choice))[\"' ]*:"
    r"|^(?:(?P<final>final )|correct )?(?:answer|label|정답)$"
    r"|(?P<prose>(?:^|\b(?:the|my) )(?:(?:(?P<final>final)|correct|best|right|most \w+) (?:answer|label|option|choice)"
    r"|answer|label)(?: to (?:this|the) question| here)? (?:is|would be)\b)[ :]*"
    r"|(?P<prose>\bI(?: would|'d)? (?:choose|pick|go with)\b|가장 (?:적절한|알맞은) 것은)|(?P<final><answer>)"
    # Not within the words for a wrong answer.
    r"|(?:\bjawa[bp]an(?:nya)?|(?<![오응대]|틀린 )(?:정답|답변?)|(?<!错误的?|錯誤的?)答案|答え|(?<!不)正解)"
    r" ?(?::|(?:adalah|ialah|[은는是为は])[ :]*))\s*"
    r"|(?P<final>\\boxed\{)(?:\\text\{)?",
    regex.IGNORECASE | regex.MULTILINE,
)
_MARKUP = regex.compile(
    r"```\w*|[*`\u200b\ufeff\ufe0f✅✔✓]|(?<!\w)__(?=[^\W_])|(?<=[^\W_])__(?!\w)|^#+ ", regex.MULTILINE
)
DENIAL = regex.compile(r"\b(?:not|never|neither|cannot|wrong|incorrect|distractor)\b|n't|않|아니|틀렸|오답|不是")


class Announced(NamedTuple):
    # The rest of the line.
    text: str
    # It overrules whatever came before.
    is_final: bool
    # Announced within a sentence, which may be an aside.
    in_prose: bool


def announced(reply: str, cut_off: bool) -> list[Announced]:
    text = plain(reply)
    markers = [each for each in _MARKER.finditer(text) if text[each.end() :].strip()]
    # A reply that was cut off may have been about to change its mind, unless it began with its answer.
    return [
        Announced(
            text[each.end() :].splitlines()[0].removesuffix("</answer>").strip(" \"'{}[]$"),
            bool(each["final"]),
            bool(each["prose"]),
        )
        for each in ([each for each in markers[:1] if each.start() < 15] if cut_off else markers)
    ]


def plain(reply: str) -> str:
    return _MARKUP.sub("", unicodedata.normalize("NFKC", reply)).strip()


def lines_of(reply: str) -> list[str]:
    return [line.strip() for line in plain(reply).splitlines() if line.strip()]


def bare(text: str) -> str:
    return folded(plain(text)).strip(" .。!\"'“”‘()[]{}").removeprefix("- ")
