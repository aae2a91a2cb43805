"""Finding a name or a term in a text of any script, whatever its letter case, inflection or particles."""

import functools
import unicodedata
from typing import NamedTuple

import regex

from folkways.knowledge.words import folded

_UNSPACED = r"\p{Hani}\p{Hira}\p{Kana}ー\p{Thai}\p{Laoo}\p{Khmr}\p{Mymr}\p{Tibt}"
_JOINED = rf"{_UNSPACED}\p{{Hang}}"
_LETTER = rf"[[\p{{L}}\p{{M}}]--[{_JOINED}]]"
# A word, a number, or one character of a script in which spaces vary.
_UNIT = regex.compile(rf"(?V1){_LETTER}+|\p{{N}}+|[\p{{L}}\p{{M}}]")
_GAP = r"[^\p{L}\p{M}\p{N}]*"
# Optional vowel points, the joiners of Persian and Indic scripts, and the dot that a Turkish İ leaves in lower case.
_UNWRITTEN = regex.compile(r"[\u0591-\u05bd\u05bf-\u05c7\u064b-\u0652\u0640\u0307\u200c\u200d]")
_GREEK_ACCENTS = str.maketrans("άέήίόύώ", "αεηιουω")
_VOWEL_END = regex.compile(r"(?:[aeiouyаеиоуыэюяіїєйьαεηιουωةه]\p{M}*|\p{M}+|(?<=[αεηου]\p{M}*)σ)+$")
_KOREAN_PARTICLES = (
    "(?:은|는|이|가|을|를|의|에|서|게|께|한테|으?로|써|와|과|도|만|부터|까지|보다|처럼|마다|조차|밖에|하고|랑|나|라|란|고|야|요"
    "|예요|입니다|입니까|인|일|지|데|였|었|어|다|며|면|들)*(?!\\p{Hang})"
)
# By script, the conjunctions, prepositions and articles that are written as part of the next word.
_PROCLITICS = {"Arab": "[وفبكل]{0,2}(?:ال)?", "Hebr": "[והבכלמש]{0,3}"}
# Languages in which the start of a word changes with its grammar.
_MUTATING = ("cy", "ga", "gd", "br", "kw", "gv")
_LITHUANIAN_OR_LATVIAN = ("lt", "lv")


class Phrase(NamedTuple):
    """A search for one phrase.

    Attributes:
        needle: A text that every match holds. Looking for it first is many times faster.
    """

    needle: str
    pattern: str

    def spans(self, text: str) -> list[tuple[int, int]]:
        """The places of the phrase in a text that `normalised` gave."""
        return [match.span() for match in _compiled(self.pattern).finditer(text)] if self.needle in text else []


@functools.lru_cache(maxsize=1 << 13)
def _compiled(pattern: str) -> regex.Pattern[str]:
    return regex.compile(pattern)


@functools.lru_cache(maxsize=256)
def normalised(text: str) -> str:
    """The text in lower case, without optional marks, and without Greek accents, which move with a word's ending."""
    return _UNWRITTEN.sub("", folded(text)).translate(_GREEK_ACCENTS)


def spelling(text: str) -> str:
    """A key that is the same for texts that differ only in letter case, spaces and punctuation."""
    return "".join(_UNIT.findall(normalised(text)))


def is_unspaced(text: str) -> bool:
    """Whether the text has a script that is written without spaces."""
    return bool(regex.search(f"[{_UNSPACED}]", text))


def contains(text: str, wanted: str, language: str, *, strict: bool = False) -> bool:
    """Whether the text holds the phrase in any of its forms. `strict` is as for `phrase`."""
    return bool(phrase(wanted, language, strict=strict).spans(normalised(text)))


@functools.lru_cache(maxsize=1 << 15)
def phrase(text: str, language: str, *, strict: bool = False) -> Phrase:
    """The search for a phrase in any of its forms in a language.

    A strict search takes only short endings and known particles, so that it does not find a part of another word.
    """
    base, units = language.split("-")[0], _UNIT.findall(normalised(text))
    if base == "en" and units[:1] == ["the"] and len(units) > 1:
        units = units[1:]
    if not units:
        return Phrase("", "(?!)")
    needles, parts = zip(*(_unit(unit, base, strict) for unit in units), strict=True)
    start = end = ""
    if regex.match(r"\p{Hang}", units[0]):
        start = r"(?<!\p{Hang})"
    if strict and regex.match(r"\p{Hang}", units[-1]):
        end = f"(?={_KOREAN_PARTICLES})"
    return Phrase(max(needles, key=len), f"(?V1){start}{_GAP.join(parts)}{end}")


def _unit(word: str, language: str, strict: bool) -> tuple[str, str]:
    """The part of a word that never changes, and a pattern for its forms."""
    if word[0].isnumeric() and not word[0].isalpha():
        return word, rf"(?<!\d){word}(?!\d)"
    if regex.match(f"[{_JOINED}]", word):
        return word, word
    before = ""
    for script, proclitics in _PROCLITICS.items():
        if regex.match(rf"\p{{{script}}}", word):
            word, before = word.removeprefix("ال") or word, proclitics
    if language == "en":
        stem, ending = (word[:-1], "(?:y|ies)") if regex.search("[^aeiou]y$", word) else (word, "(?:e?s)?")
        ending = "(?:s|ns?)?" if word.endswith("a") and len(word) > 3 else ending
    else:
        stem, ending = _inflected(word, language, strict)
    if language in _MUTATING and len(stem) > 3:
        initial, stem = stem[0], stem[1:]
        mutated = "[^aeiou ]{0,3}" if initial in "bcdgmpt" else "(?!)"
        before = rf"(?:\p{{L}}{{0,2}}{initial}h?|{mutated})"
    return stem, f"(?<!{_LETTER}){before}{stem}{ending}(?!{_LETTER})"


def _inflected(word: str, language: str, strict: bool) -> tuple[str, str]:
    """A word without its last vowel and the consonant before it, and a pattern for what may follow."""
    ending = f"{_LETTER}{{0,{3 if strict else 10}}}"
    plain = unicodedata.normalize("NFD", word.removesuffix("s") if language in _LITHUANIAN_OR_LATVIAN else word)
    stem = unicodedata.normalize("NFC", _VOWEL_END.sub("", plain))
    if len(stem) < 3 or not word.startswith(stem):
        return word, f"{_LETTER}{{0,3}}" if len(word) > 2 else ""
    if strict or len(stem) < 4:
        return stem, ending
    # The last consonant may change if the ending does too: Praha, Praze. With the same ending it is another spelling.
    changed = f"{_LETTER}(?!{word[len(stem) :]}(?!{_LETTER})){_LETTER}"
    return stem[:-1], f"(?:{stem[-1]}|{changed}){ending}"
