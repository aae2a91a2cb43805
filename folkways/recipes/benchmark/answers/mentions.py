"""Finding where a reply names an option or a label. Each place is replaced by a mark of one character."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

import regex

from folkways.knowledge.words import terms
from folkways.recipes.benchmark.answers.function_words import BECAUSE, END, IS, JOINED, START, compiled, conjunctions
from folkways.recipes.benchmark.answers.spans import match_key

MARK = regex.compile(r"\p{Co}")
_FIRST_MARK, _MOST_MARKS = 0xF0000, 0xFFFD
_LOOK_ALIKES = dict(zip("АВСЕΑΒΕ", "ABCEABE", strict=True))
# The letters that number a list, as A to E do.
_ALPHABETS = ("АБВГД", "ΑΒΓΔΕ", "أبجد", "אבגדה", "กขคงจ")
# Not within an abbreviation, a compound, a unit or a vitamin.
_LONE = compiled(
    rf"(?<![\d°&]|\w'|\p{{Latn}}[.-](?=.\W*\w)|\p{{Latn}}\.|(?i:vitamin)\w? ){START}\p{{L}}{END}"
    r"(?![\d+]|[.-]\p{Latn}(?<!\W[A-Za-z]-t)|\.\p{Cyrl})(?<!\p{Thai}{2}|\p{Thai}(?=\p{Thai}))"
)
_OPENS = regex.compile(r"(?:^|[\n.!?:。(\"“|] ?|- )$")


class MentionKind(Enum):
    """How a reply names an answer.

    Attributes:
        LETTER: By an option's letter.
        TITLE: By a letter together with its option's text.
        TEXT: By an option's text.
        WORD: By a label, or an option that is an everyday word: "safe" is not always the label.
        CITED: By such a word in quotes or capitals, which make it the label in any sentence.
        SYNONYM: By a word that means a label only where it is all that is said, as "yes" means True.
    """

    LETTER = auto()
    TITLE = auto()
    TEXT = auto()
    WORD = auto()
    CITED = auto()
    SYNONYM = auto()


@dataclass(frozen=True)
class Mention:
    """One place that names an answer, or several where alternatives are listed."""

    answers: frozenset[str]
    kind: MentionKind


@dataclass
class MarkedText:
    """A text, and the mention that each of its marks stands for."""

    text: str
    mentions: dict[str, Mention] = field(default_factory=dict)

    def mark(self, kind: MentionKind, *answers: str) -> str:
        """Records a mention, and returns the character that stands for it."""
        sign = chr(_FIRST_MARK + min(len(self.mentions), _MOST_MARKS))
        self.mentions[sign] = Mention(frozenset(answers), kind)
        return sign

    def mark_names(self, names: Mapping[str, str], kind: MentionKind) -> None:
        """Marks the keys of `names`, which gives the answer for each.

        The longest go first, so that "not hate" is no mention of "hate".
        """
        for name in sorted(filter(None, names), key=len, reverse=True):
            parts = regex.split(r"(?<=.)[ _-](?=.)", name)
            # Compiling a pattern costs far more than this look.
            if parts[0] not in self.text.casefold():
                continue
            words = "[ _-]".join(map(regex.escape, parts))
            start = "" if regex.match(f"[{JOINED}]", name) else rf"(?<!\d[.:,]?(?=\d)){START}"
            end = "" if regex.match(f"[{JOINED}]", name[-1]) else rf"{END}(?!(?<=\d)[.:,]?\d)"
            is_everyday = kind == MentionKind.TEXT and (not terms(name) or name in ("yes", "none", "both"))
            mention_kind = MentionKind.WORD if is_everyday else kind
            self.mark_all(rf"{start}(?i:{words}){end}", mention_kind, names[name])

    def mark_all(self, pattern: str, kind: MentionKind, answer: str) -> None:
        """Marks each match of a pattern as a mention of this answer."""

        def replace(match: regex.Match[str]) -> str:
            before = match.string[max(0, match.start() - 3) : match.start()]
            is_cited = regex.search(r"[\"“«「']$", before) or (match[0][0].isupper() and not _OPENS.search(before))
            return self.mark(MentionKind.CITED if kind == MentionKind.WORD and is_cited else kind, answer)

        self.text = compiled(pattern).sub(replace, self.text)

    def join_alternatives(self) -> None:
        """Makes one mention of a list such as "A, B or C"."""

        def join(match: regex.Match[str]) -> str:
            listed = [self.mentions[sign] for sign in MARK.findall(match[0])]
            answers = {answer for mention in listed for answer in mention.answers}
            return self.mark(MentionKind.LETTER, *answers) if len(answers) > 1 else match[0]

        if len(self.mentions) > 1:
            words = "|".join(sorted(frozenset.union(*conjunctions())))
            link = rf"[) ]*(?:[/&+、]|[,،]?[ (]*(?:{words}|[와과と]))[ (]*\p{{Co}}"
            comma = r"[) ]*[,،][ (]*\p{Co}"
            # In "C, A is rare" the comma ends a clause.
            self.text = regex.sub(rf"\p{{Co}}(?:(?:{comma})*{link}|(?:{comma}){{2,}})+", join, self.text)


def options_in(text: str, options: Mapping[str, str]) -> MarkedText:
    """Marks the options that a text names. Texts go first, so that the "A" of "A firm handshake" is no letter."""
    marked = MarkedText(text)
    names = {match_key(option): name for name, option in reversed(list(options.items()))}
    # An option that is itself a letter, such as a grade, is only known after its own letter.
    for option in [option for option in names if option.upper() in options]:
        name = names.pop(option)
        marked.mark_all(rf"\b{name}(?:[.):] (?i:{option})\b| \((?i:{option})\))", MentionKind.TITLE, name)
    marked.mark_names(names, MentionKind.TEXT)
    letters = _letters(marked.text)

    def letter(match: regex.Match[str]) -> str:
        name = letters.get(match[0].upper(), match[0].upper())
        return marked.mark(MentionKind.LETTER, name) if name in options and not _is_word(match) else match[0]

    def title(match: regex.Match[str]) -> str:
        first, second = marked.mentions[match[0][0]], marked.mentions[MARK.findall(match[0])[-1]]
        if (first.kind == MentionKind.LETTER) == (second.kind == MentionKind.LETTER):
            return match[0]
        if first.answers == second.answers:
            return marked.mark(MentionKind.TITLE, *first.answers)
        # A letter with another option's text names two, unless that text only begins a sentence.
        goes_on = regex.match(r" ?\w", match.string[match.end() :])
        if first.kind == MentionKind.LETTER and not goes_on:
            return marked.mark(MentionKind.TITLE, *first.answers, *second.answers)
        return match[0]

    marked.text = _LONE.sub(letter, marked.text)
    marked.text = regex.sub(r"\p{Co}(?:[ .):\"'“「—–-]*\p{Co}| ?\(\p{Co}\.?\))", title, marked.text)
    return marked


def _letters(text: str) -> dict[str, str]:
    """The Latin letter for each of another script. Cyrillic В is a B, unless Б or Г shows that it is the third."""
    letters = {native: latin for alphabet in _ALPHABETS for native, latin in zip(alphabet, "ABCDE", strict=False)}
    return letters if regex.search(r"\b[БГ]\b", text) else letters | _LOOK_ALIKES


def _is_word(letter: regex.Match[str]) -> bool:
    """Whether a lone letter is a word of its language, as in "A good question", "A válasz" or "В Корее"."""
    text, character = letter.string, letter[0]
    after = text[letter.end() : letter.end() + 40]
    opens = bool(_OPENS.search(text[max(0, letter.start() - 3) : letter.start()]))
    if regex.match(r"'(?!d[iı]r)\p{Latn}", after):
        return opens or not character.isupper() or character == "I"
    if character.islower() and not character.isascii():
        return not opens or bool(regex.match(r" ?[\w\p{Co}]", after))
    following = regex.match(r"[ -][\"“]?([\w\p{Co}]+)", after)
    if not following or (character.isascii() and character.upper() not in "AEIOUY"):
        return False
    if character.isupper() and not opens and character != "I":
        return False
    word = following[1]
    # One word between two letters may join them. After a colon it is taken to, whatever the word.
    is_in_slot = character.isupper() and text.endswith(": ", 0, letter.start())
    if regex.match(r" \w+ \(?\p{L}\b", after) and (is_in_slot or any(word in group for group in conjunctions())):
        return False
    if not character.isupper():
        return character.isascii() or not compiled(BECAUSE).match(word)
    if not character.isascii():
        return True
    # No article stands before another script or a verb, or before a word that also follows another letter.
    is_letter = compiled(rf"{IS}|{BECAUSE}|\p{{Ll}}$|[\p{{L}}--\p{{Latn}}]").match(word)
    return not is_letter and not regex.search(rf"\b[B-D] {word}\b", text)
