"""Reading an answer of a few words out of a reply, and holding it against those that are accepted.

The sentence with the answer is found by its form. What it denies, leaves out or gives as a reason is dropped, and what
is left must be one answer that the reply does not take back.
"""

import functools
import itertools
from collections.abc import Sequence
from dataclasses import replace

import regex
import Stemmer

from folkways.knowledge.words import folded, terms, unaccented
from folkways.recipes.benchmark.answers import function_words as words
from folkways.recipes.benchmark.answers import spans
from folkways.recipes.benchmark.answers.function_words import DENIAL, JOINED, compiled
from folkways.recipes.benchmark.answers.spans import Clause, has_second_thought, match_key, takes_back, word_count

_TOKEN = compiled(rf"\d+(?:[.:/]\d+)*|[{JOINED}]+|[[\p{{L}}\p{{M}}]--[{JOINED}]]+")
_PARTICLE = f"(?:[은는이가을를도요]|이다|이요|{words.POLITE})?"
_PREAMBLE = regex.compile(r"(?i)\b(?:varies|depends)\b|^sure$")
_ANNOUNCES = regex.compile(r"(?i)\banswer(?:$| is\b)")
_BOLD_LINE = regex.compile(r"\A\s*\*\*([^*:：\n]+)\*\*$(?!\s*\()", regex.MULTILINE)
# Words that come twice, as in "could be rice, could be bread" and "ni arroz ni pan".
_REFRAIN = regex.compile(r"^(\w+ \w+ |\p{Hani}{3})(?=.+\1)|^(\w+ )(?=\w+ \w?\2\w+$)|(\p{Hang} \p{Hang}{2} )(?=.+\3)")
# Letters of Linear B, which no reply uses, stand in for accepted answers.
_STAND_INS = range(0x10080, 0x100FB)
# The most words in a list's item, in a phrase and in an answer.
_ITEM, _PHRASE, _LONGEST = 2, 4, 25
_STEMMER = Stemmer.Stemmer("english")

_Sentence = list[Clause]


def short_answer_in(reply: str, accepted: Sequence[str], *, cut_off: bool = False) -> str | None:
    """The words that give the answer. None for a list, a hedge or an essay, which could be right by chance.

    Args:
        accepted: The right answers. They are needed to tell a hedge, and an answer that looks like a list.
        cut_off: Whether the limit on tokens ended the reply.
    """
    boxed = None if cut_off else spans.tagged_answer(reply)
    text = spans.plain_text(boxed or _BOLD_LINE.sub("# \\1", reply))
    keys = {match_key(key) for key in accepted} - {""}
    if not cut_off and match_key(text) in keys:
        return text
    text, hidden = _hide(text, keys)
    sentences = [list(group) for _, group in itertools.groupby(spans.clauses_of(text), lambda clause: clause.sentence)]
    if not sentences:
        return None
    # "Rice!" has the form of a greeting, and "Rice: a staple" that of a field.
    is_headword = match_key(sentences[0][0].text.translate(hidden)) in keys
    is_named_later = any(_is_named(sentence) for sentence in sentences[1:])
    place = 0 if is_headword and not is_named_later else _answer_position(sentences)
    if place is None:
        return None
    sentence, later = sentences[place], sentences[place + 1 :]
    if cut_off and (not later or any(":" not in earlier[-1].after for earlier in sentences[:place])):
        return None

    slot, remarks = _slot(sentence if is_headword and not place else _after_colon(sentence), _emphasis(reply))
    answer = ", ".join(clause.text for clause in slot).translate(hidden)
    if not 0 < word_count(answer) <= _LONGEST or slot[-1].is_question or _is_list(slot, later):
        return None
    if any(map(takes_back, (remarks, *later))):
        return None
    offered = [*_alternatives(slot), *_afterthoughts(slot, remarks, later)]
    is_hedged = len({is_among(offer.translate(hidden), accepted) for offer in offered}) > 1
    return None if is_hedged else answer


def is_among(answer: str, accepted: Sequence[str]) -> bool:
    """Whether an answer holds every word of one of the accepted answers."""
    tokens = set(_tokens(answer))
    joined = "".join(folded(answer).split())

    def holds(token: str) -> bool:
        if regex.fullmatch(r"\p{Hang}", token):
            return any(regex.search(rf"^{token}{_PARTICLE}$", word) for word in tokens)
        return token in joined if regex.match(f"[{JOINED}]", token) else token in tokens

    is_exact = match_key(answer) in map(match_key, accepted)
    return is_exact or any(wanted and all(map(holds, wanted)) for wanted in map(_tokens, accepted))


def _hide(text: str, keys: set[str]) -> tuple[str, dict[int, str]]:
    """The text with one letter for each accepted answer that would pass for a list or a denial, and the way back."""
    hidden: dict[int, str] = {}
    grammar = compiled(rf"{DENIAL.pattern}|{words.EXCEPT}|{words.BECAUSE}|{_or()}|{_and()}|[,.;:(]")
    tricky = sorted(filter(grammar.search, keys), key=lambda key: (-len(key), key))
    for stand_in, key in zip(_STAND_INS, tricky, strict=False):
        pattern = compiled(rf"(?<!\d[.:]?){words.START}(?i:{regex.escape(key)}){words.END}(?![.:]?\d|\s?[ap]\.?m\b)")
        if match := pattern.search(text):
            hidden[stand_in] = match[0]
            text = pattern.sub(chr(stand_in), text)
    return text, hidden


def _answer_position(sentences: list[_Sentence]) -> int | None:
    """The number of the sentence that holds the answer."""
    places = [
        number
        for number, sentence in enumerate(sentences)
        if not _is_preamble(sentence, is_last=number == len(sentences) - 1) and not _is_aside(sentence)
    ]
    if not places:
        return None
    first, last = sentences[places[0]], sentences[places[-1]]
    if named := [number for number in places if _is_named(sentences[number])]:
        finals = [number for number in named if compiled(words.FINAL).search(_after_colon(sentences[number])[0].lead)]
        return finals[-1] if finals else named[0]
    if _is_phrase(_after_colon(first)):
        return places[0]
    if announced := [number for number in places if any(_ANNOUNCES.search(c.text) for c in sentences[number])]:
        return announced[-1]
    # After a sentence of prose, a phrase that is set apart at the end is the answer.
    closing = _after_colon(last)
    is_apart = (last[0].opens_line and first[-1].after) or closing[0].lead
    if is_apart and _is_phrase(closing) and "!" not in last[-1].after and "(" not in last[0].before:
        is_listed = last[0].is_bullet or (len(places) > 2 and _is_phrase(_after_colon(sentences[places[-2]])))
        return places[0] if is_listed else places[-1]
    return places[0]


def _is_named(sentence: _Sentence) -> bool:
    """Whether it is the field that the prompt asked for."""
    lead = _after_colon(sentence)[0].lead
    return bool(_ANNOUNCES.search(lead) or compiled(words.FINAL).search(lead))


def _is_preamble(sentence: _Sentence, *, is_last: bool) -> bool:
    if ":" in sentence[-1].after:
        return True
    is_greeting = "!" in sentence[-1].after and _length(sentence) <= _PHRASE and len(sentence) == 1
    trails_off = "..." in sentence[-1].after or sentence[-1].is_question
    return not is_last and bool(is_greeting or trails_off or _PREAMBLE.search(sentence[-1].text))


def _is_aside(sentence: _Sentence) -> bool:
    lead = _after_colon(sentence)[0].lead
    return bool(DENIAL.search(lead) or words.ASIDE.fullmatch(lead))


def _after_colon(sentence: _Sentence) -> _Sentence:
    return list(itertools.dropwhile(lambda clause: ":" not in clause.before, sentence)) or sentence


def _emphasis(reply: str) -> str:
    """What is in bold, if only one thing is."""
    bold = regex.findall(r"\*\*(.+?)\*\*", reply)
    return spans.plain_text(bold[0]) if len(bold) == 1 else ""


def _slot(sentence: _Sentence, emphasis: str) -> tuple[_Sentence, _Sentence]:
    """The clauses that give the answer, and the remarks that follow them."""
    slot: _Sentence = []
    wrong = compiled(words.WRONG)
    for number, clause in enumerate(sentence):
        is_denied = DENIAL.search(clause.text)
        is_long = word_count(clause.text) > _ITEM
        is_retraction = is_denied and (word_count(DENIAL.sub("", clause.text)) < 1 or wrong.search(clause.text))
        is_long_gloss = _is_gloss(clause) and is_long and not compiled(_or()).match(clause.text)
        is_reason = regex.search(f":|{words.BECAUSE}|{words.SECOND_THOUGHT}", clause.before)
        is_remark = is_reason or is_retraction or is_long_gloss or clause.text.startswith("but ")
        if slot and is_remark and not (emphasis and emphasis in clause.text):
            return slot, sentence[number:]
        if is_denied or (_PREAMBLE.search(clause.text) and clause is not sentence[-1]):
            continue
        kept = compiled(words.EXCEPT_AFTER).split(compiled(words.EXCEPT).split(clause.text)[0])[-1].strip()
        holds_emphasis = emphasis and emphasis in kept and word_count(kept) > word_count(emphasis) + 1
        if holds_emphasis and _is_closed(sentence[number + 1 :]):
            return [replace(clause, text=kept)], sentence[number + 1 :]
        if kept:
            slot.append(replace(clause, text=kept))
    return slot, []


def _is_gloss(clause: Clause) -> bool:
    return bool(regex.search("[(—–-]", clause.before))


def _is_closed(rest: _Sentence) -> bool:
    """Whether no item of a list comes next."""
    return not rest or word_count(rest[0].text) > _PHRASE


def _is_list(slot: _Sentence, later: list[_Sentence]) -> bool:
    """Three things or more. Two that are joined by "and" are often one dish."""
    if slot[0].is_bullet and (word_count(slot[0].lead) > 1 or any(sentence[0].is_bullet for sentence in later)):
        return True
    if len(later) > 1 and all(sentence[0].is_bullet and _length(sentence) <= _ITEM + 1 for sentence in later[:2]):
        return True
    clauses = [clause.text for clause in slot if "(" not in clause.before and not _is_adverbial(clause.text)]
    items = [item for clause in clauses for item in compiled(f"{_or()}|{_and()}").split(clause) if item.strip()]
    return len(clauses) > 2 or (len(items) > 2 and all(word_count(item) <= _ITEM for item in items[-2:]))


def _alternatives(slot: _Sentence) -> list[str]:
    """The slot, cut wherever it offers one thing or another."""
    text = slot[0].text
    for previous, clause in itertools.pairwise(slot):
        is_qualified = _is_adverbial(clause.text) or _is_adverbial(previous.text)
        is_item = word_count(clause.text) <= _ITEM and not is_qualified
        is_gloss = _is_gloss(clause) or ")" in clause.before
        text += f" / {clause.text}" if is_item and not is_gloss else f" {clause.text}"
    if refrain := _REFRAIN.search(text.lower()):
        text = text.lower().replace(refrain[0], " / ")
    return [part for part in compiled(_or()).split(text) if part.strip()]


def _afterthoughts(slot: _Sentence, remarks: _Sentence, later: list[_Sentence]) -> list[str]:
    """Other answers that follow: a correction, or after a phrase, more phrases in its script."""
    offered = []
    follows_phrase = _is_phrase(slot)
    for sentence in filter(None, (remarks, *later)):
        opening, closing = sentence[0], sentence[-1]
        is_correction = any(map(has_second_thought, sentence)) and word_count(closing.text) <= _PHRASE + 1
        # An interjection may come first, as in "Moment, ich meine Brot".
        is_interjected = len(sentence) == 2 and not closing.lead and word_count(opening.text) <= 1
        longest = _PHRASE if is_interjected and not _is_adverbial(opening.text) else _ITEM
        is_short = all(word_count(clause.text) <= longest for clause in sentence) and not _is_adverbial(closing.text)
        is_gloss = sentence is remarks or "(" in opening.before or "!" in closing.after or _is_aside(sentence)
        is_alike = _is_latin(closing.text) == _is_latin(slot[0].text) and not (closing.lead and slot[0].lead)
        is_contrast = sentence is remarks and opening.text.startswith("but ") and not _PREAMBLE.search(opening.text)
        is_same_field = ":" in closing.before and closing.lead == slot[0].lead
        is_next_item = follows_phrase and is_short and is_alike and not is_gloss
        if is_correction or is_contrast or is_same_field or is_next_item or compiled(_or()).match(opening.text.lower()):
            offered.append(closing.text)
        elif sentence is not remarks:
            follows_phrase = follows_phrase and len(sentence) > 1
    return offered


def _length(sentence: _Sentence) -> float:
    """The number of words outside brackets."""
    return sum(word_count(clause.text) for clause in sentence if "(" not in clause.before)


def _is_phrase(sentence: _Sentence) -> bool:
    """Whether it is short enough to be a phrase. A full stop suggests a sentence, so it lowers the limit."""
    return _length(sentence) <= (_ITEM if regex.search("[.。।]", sentence[-1].after) else _PHRASE)


def _is_adverbial(text: str) -> bool:
    """Whether it qualifies an answer and is not another, as with "usually" and "in Korea"."""
    first = text.split()[0].lower() if text.strip() else ""
    opens_with_grammar = not terms(first) and first not in ("a", "an", "the", "or", "also")
    return word_count(text) <= _ITEM + 1 and bool(opens_with_grammar or words.ADVERB.search(text))


def _is_latin(text: str) -> bool:
    return not compiled(r"[\p{L}--\p{Latn}]").search(text)


@functools.cache
def _or() -> str:
    """A pattern for what joins alternatives: "or" in any language, a slash, or a range of numbers."""
    # Dutch "of" and Gaelic "no" are commoner as English, and after "é", "o" is the Portuguese article.
    listed = words.any_of(" ".join(sorted(words.conjunctions()[0] - {"of", "no", "o"})))
    ranges = r"(?<=\d) ?(?:[-–~]|to) ?(?=\d)"
    return rf"(?:{listed}|(?<=\w\w )o |(?<!\d)/|/(?!\d)|{ranges}|(?<=[\p{{Hani}}\p{{Kana}}ーん])か(?![らっ]))"


@functools.cache
def _and() -> str:
    """A pattern for what joins the items of a list: "and" in any language, or a sign."""
    listed = [word for word in sorted(words.conjunctions()[1]) if terms(word) or word == "and"]
    return f"(?:{words.any_of(' '.join(listed))}|[&+・·])"


def _tokens(text: str) -> list[str]:
    """The stemmed words of a text, without articles, and with numbers and times in one form."""
    digits = regex.sub(r"\d", lambda digit: str(int(digit[0])), unaccented(folded(text)))
    text = regex.sub(r"(?<![\d.:])0+(?=\d)", "", regex.sub(r"(?<=\d),(?=\d{3})", "", digits))
    text = regex.sub(r"(?<=\d)\.00?(?!\.?\d)", "", text)
    text = regex.sub(r"\b(\d\d?)(:\d\d)? ?([ap])\.?m(?!\p{Latn})", _to_24_hours, text)
    # The Arabic article is written as part of its word.
    text = regex.sub(r"\bال(?=\w{2})", "", text)
    return [_STEMMER.stemWord(token) for token in _TOKEN.findall(text) if token not in ("a", "an", "the")]


def _to_24_hours(time: regex.Match[str]) -> str:
    hour = int(time[1]) % 12 + (12 if time[3] == "p" else 0)
    return f"{hour}{time[2] or ':00'}"
