"""A reply's layout, in any script: its text without markup, cut into lines, sentences and clauses."""

import unicodedata
from dataclasses import dataclass

import regex

from folkways.knowledge.words import folded
from folkways.recipes.benchmark.answers import function_words as words
from folkways.recipes.benchmark.answers.function_words import BECAUSE, DENIAL, JOINED, SECOND_THOUGHT, compiled

_TAGGED = regex.compile(r"(?s)\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}|<answer>(.*?)</answer>", regex.IGNORECASE)
# The non-joiner stays, since it parts Persian words. Private characters go, since the readers use them as marks.
_MARKUP = regex.compile(
    r"(?mV1)```\w*|\\(?:text\w*|math\w+)|\\[()\[\]]|</?[a-z]+>|[[\p{Cf}\p{Co}]--\u200c]|[*`\ufe0f✅✔✓👉]|\$(?!\d)"
    r"|(?<!\w)_+(?=[^\W_])|(?<=[^\W_])_+(?!\w)|^[ \t]*(?:#+|>) "
)
# A heading over a short line introduces it, as a colon would.
_HEADING = regex.compile(r"(?m)^(#+ .*[^:\s]) *$(?=\s+(?:\S++ ?){1,3}$)")
_NEXT_FIELD = regex.compile(r""",\s*(?="\w+"\s*:)""")
_STOPS = ".!?。।؟۔።…"
_BREAK = compiled(
    rf"((?:[.!?]+(?=\s|$|[{JOINED}\"'”)])|[。।؟۔።,;、،؛—()|]|(?<!\d)–|–(?!\d)|(?<!\d):|:(?!\d)|\s-+>?\s|{BECAUSE}|{SECOND_THOUGHT})"
    r"(?<!\d,(?=\d{3})))"
)
_WRAPPERS = " \t\"'“”‘’„«»「」『』【】《》[]{}•"
_WORD = compiled(rf"[{JOINED}]+|[[\p{{L}}\p{{M}}\p{{N}}]--[{JOINED}]][[\p{{L}}\p{{M}}\p{{N}}'\u200c]--[{JOINED}]]*")


@dataclass(eq=False)
class Clause:
    """A stretch of one line between two marks of punctuation.

    Attributes:
        line: The number of its line.
        sentence: The number of its sentence.
        before: The marks before it, within its line.
        after: The marks after it, within its line.
        lead: What stands before the colon that introduces it, on its line or as a heading above.
    """

    text: str
    line: int
    sentence: int
    before: str
    after: str = ""
    opens_line: bool = False
    is_bullet: bool = False
    ends_line: bool = False
    lead: str = ""

    @property
    def is_question(self) -> bool:
        return "?" in self.after or "؟" in self.after

    @property
    def ends_sentence(self) -> bool:
        return self.ends_line or any(mark in _STOPS for mark in self.after)


def plain_text(reply: str) -> str:
    """The reply without markup, with ordinary letters and digits, and with each field of JSON on its own line."""
    text = unicodedata.normalize("NFKC", reply).replace("’", "'").replace("❌", " (wrong) ")
    text = regex.sub("[→⇒៖]|=>|፡(?= )", ":", text)
    text = _MARKUP.sub("", _HEADING.sub(r"\1:", regex.sub(r"~~.+?~~", "", regex.sub(r"(?m)^ *\* ", "- ", text))))
    text = regex.sub(r"\d", lambda digit: str(unicodedata.decimal(digit[0], 0)), _NEXT_FIELD.sub("\n", text))
    return regex.sub(r"[^\S\n]+", " ", "\n".join(text.splitlines())).strip()


def match_key(text: str) -> str:
    """A text in the form in which it is compared with an option or a key."""
    return folded(plain_text(text)).strip(_WRAPPERS + ".。।!()").removeprefix("- ")


def tagged_answer(reply: str) -> str | None:
    """What stands in the last box or pair of answer tags."""
    matches = _TAGGED.findall(reply)
    return "".join(matches[-1]) if matches else None


def word_count(text: str) -> float:
    """The number of words. Two characters of Chinese, Japanese or Korean count as one, as do four of Thai."""
    total = 0.0
    for word in _WORD.findall(regex.sub(words.POLITE, "", text)):
        if not regex.match(f"[{JOINED}]", word):
            total += 1
        else:
            total += len(word) / (4 if regex.match(r"[\p{Thai}\p{Laoo}\p{Khmr}\p{Mymr}]", word) else 2)
    return total


def clauses_of(text: str) -> list[Clause]:
    """The clauses of a plain text. Its lines keep their numbers, so that an empty one shows as a gap."""
    clauses: list[Clause] = []
    sentence, heading = 0, ""
    for number, line in enumerate(text.split("\n")):
        item, bullets = regex.subn(r"^\s*(?:[-•]|\d\d?[.)]) (?=\S)", "", line)
        parts = _BREAK.split(item)
        start = len(clauses)
        marks, lead = "", heading
        for part, mark in zip(parts[::2], [*parts[1::2], ""], strict=True):
            if regex.search(r"[\p{L}\p{N}\p{Co}]", part):
                if len(clauses) > start:
                    sentence += clauses[-1].ends_sentence
                    lead = clauses[-1].text if ":" in marks else ""
                clause = Clause(part.strip(_WRAPPERS), number, sentence, before=marks, lead=lead)
                clause.opens_line, clause.is_bullet = len(clauses) == start, bool(bullets)
                clauses.append(clause)
                marks = ""
            marks += mark.strip()
            if len(clauses) > start:
                clauses[-1].after = marks
        if len(clauses) > start:
            clauses[-1].ends_line = True
            sentence += 1
            heading = clauses[-1].text if ":" in marks else heading
        elif clauses and ":" not in clauses[-1].after:
            heading = ""
    return clauses


def has_second_thought(clause: Clause) -> bool:
    """Whether a word such as "wait" or "actually" comes just before the clause."""
    return bool(compiled(SECOND_THOUGHT).search(clause.before))


def takes_back(sentence: list[Clause]) -> bool:
    """Whether a sentence does little but deny, as "No, wait" and "That's wrong" do, and "No doubt" does not."""
    denials = [clause for clause in sentence if DENIAL.search(clause.text) and ":" not in sentence[-1].after]
    is_flat = any(word_count(DENIAL.sub("", clause.text)) < 1 or has_second_thought(clause) for clause in denials)
    if not denials or (not is_flat and denials[0].text.lower().startswith("no ")):
        return False
    looks_back = regex.match(r"(?i)that\b", denials[0].text) and compiled(words.WRONG).search(denials[0].text)
    return sum(word_count(clause.text) for clause in sentence) <= (5 if is_flat or looks_back else 2)
