"""Reading the option or the label that a reply gives. Whatever is not plainly one answer is unreadable, and gives None.

Each clause that names an answer is a statement, ranked by where the name stands. The plainest statements decide. They
must agree, and the reply must neither open with another answer nor turn to one afterwards.
"""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

import regex

from folkways.knowledge.words import terms
from folkways.recipes.benchmark.answers import function_words as words
from folkways.recipes.benchmark.answers import spans
from folkways.recipes.benchmark.answers.function_words import DENIAL, compiled
from folkways.recipes.benchmark.answers.mentions import MARK, MarkedText, Mention, MentionKind, options_in
from folkways.recipes.benchmark.answers.spans import Clause, has_second_thought, match_key, takes_back, word_count

# Stored replies are marked again when this changes, so raise it with any change to how they are read.
VERSION = 5
_ALWAYS_CITED = (MentionKind.TEXT, MentionKind.CITED)


class _Rank(IntEnum):
    """How plainly a statement gives its answer. The plainest comes first.

    Attributes:
        SLOT: Alone on a line or after a colon: "C", "Antwort: C".
        TITLE: With its text, on a line apart from any list: "C. Rice".
        CONCLUSION: At the end of a clause: "So it is C".
        HEAD: Before a remark, which may be for it or against: "C. Eaten daily".
        SUBJECT: As the subject of a clause: "C is eaten daily".
        PASSING: By its text alone, within a sentence: "They eat rice".
    """

    SLOT = 0
    TITLE = 1
    CONCLUSION = 2
    HEAD = 3
    SUBJECT = 4
    PASSING = 5


@dataclass(eq=False)
class _Statement:
    """A clause that names one answer, or several alternatives."""

    answers: frozenset[str]
    rank: _Rank
    clause: Clause
    is_denied: bool


def choice_in(reply: str, options: Mapping[str, str], *, cut_off: bool = False) -> str | None:
    """The letter of the option that a reply chooses, by that letter or by its text.

    Args:
        options: By letter, the text of each.
        cut_off: Whether the limit on tokens ended the reply.
    """
    return _read(reply, lambda text: options_in(text, options), cut_off)


def label_in(reply: str, labels: Sequence[str], *, cut_off: bool = False) -> str | None:
    """The label that a reply gives. `cut_off` is as for `choice_in`."""

    def mark(text: str) -> MarkedText:
        marked = MarkedText(text)
        marked.mark_names({match_key(label): label for label in labels}, MentionKind.WORD)
        return marked

    return _read(reply, mark, cut_off)


def truth_in(reply: str, *, cut_off: bool = False) -> str | None:
    """Whether a reply says "True" or "False". A clause that is just another word for yes or no counts too."""

    def mark(text: str) -> MarkedText:
        marked = MarkedText(text)
        marked.mark_names({"true": "True", "false": "False"}, MentionKind.WORD)
        end = rf"(?:{words.POLITE}|[요다误誤的い]|니다|ครับ|ค่ะ)?(?= ?(?:[^\w\s\p{{Co}}]|\n|$))"
        opening = r"(?<=(?:^|[^\w\s\p{Co}]|\n) ?)"
        # In "False is wrong", the last word is a denial.
        apart = r"(?<!\p{Co}[\w ]{0,30})"
        marked.mark_all(rf"{opening}{words.NOT}(?: ?{words.RIGHT}|{words.YES})?{end}", MentionKind.SYNONYM, "False")
        marked.mark_all(rf"{apart}{words.WRONG}{end}", MentionKind.SYNONYM, "False")
        marked.mark_all(rf"{apart}{words.RIGHT}{end}", MentionKind.SYNONYM, "True")
        marked.mark_all(rf"{opening}{words.YES}{end}", MentionKind.SYNONYM, "True")
        return marked

    return _read(reply, mark, cut_off)


def _read(reply: str, mark: Callable[[str], MarkedText], cut_off: bool) -> str | None:
    """The one answer of a reply, in which `mark` finds the mentions."""
    if (boxed := spans.tagged_answer(reply)) and not cut_off:
        reply = boxed
    marked = mark(spans.plain_text(reply))
    marked.join_alternatives()
    clauses = spans.clauses_of(marked.text)
    statements = list(_statements(clauses, marked.mentions))
    _rank_lists(statements)
    chosen = _plainest(statements, clauses)
    if not chosen or len(chosen.answers) != 1 or _is_withdrawn(chosen, statements, clauses, marked):
        return None
    # A reply that was cut off may have been about to change its mind, unless it began with its answer.
    opening = [s for s in statements[:1] if s.clause.sentence == 0 or (s.rank == _Rank.SLOT and s.clause.sentence == 1)]
    if cut_off and not any(s.answers == chosen.answers and s.rank < _Rank.SUBJECT for s in opening):
        return None
    return min(chosen.answers)


def _statements(clauses: list[Clause], mentions: Mapping[str, Mention]) -> Iterator[_Statement]:
    for clause, following in itertools.zip_longest(clauses, clauses[1:]):
        signs = _names_in(clause, mentions)
        if not signs or clause.is_question:
            continue
        remark = None if clause.ends_line else following
        answers = frozenset().union(*(mentions[sign].answers for sign in signs))
        kind = mentions[signs[-1]].kind
        rank = _rank(clause, signs[-1], kind) if len(signs) == 1 or len(answers) == 1 else _Rank.SUBJECT
        before, _, after = clause.text.partition(signs[0])
        is_denied = bool(DENIAL.search(clause.lead) or DENIAL.search(clause.text) or _is_excluded(before, after))
        if remark and not MARK.search(remark.text):
            is_conceded = rank == _Rank.SUBJECT and remark.text.startswith("but ") and bool(DENIAL.search(remark.text))
            is_bare_head = rank == _Rank.HEAD and kind == MentionKind.LETTER
            is_denied = is_denied or is_conceded or _rejects(remark, is_bare_head=is_bare_head)
        elif remark and kind == MentionKind.SYNONYM and ":" in remark.before:
            # In "Correct: False", the first word only names the field.
            continue
        yield _Statement(answers, rank, clause, is_denied)


def _names_in(clause: Clause, mentions: Mapping[str, Mention]) -> list[str]:
    """The marks that name an answer. Beside a letter, an option's text is only talked about."""
    signs = MARK.findall(clause.text)
    if letters := [sign for sign in signs if mentions[sign].kind in (MentionKind.LETTER, MentionKind.TITLE)]:
        return letters
    labels = [sign for sign in signs if mentions[sign].kind != MentionKind.SYNONYM]
    if len(labels) > 1:
        return labels
    return [sign for sign in labels or signs if mentions[sign].kind in _ALWAYS_CITED or _is_cited(clause, sign)]


def _is_cited(clause: Clause, sign: str) -> bool:
    """Whether an everyday word is given as the answer: "This is safe" does that, and "Try to stay safe" does not."""
    before, _, after = MARK.sub("", clause.text.replace(sign, "\n")).partition("\n")
    before = regex.sub(rf"{words.NOT} ", "", before)
    if not (before + after).isascii():
        return True
    if not before.strip():
        return not word_count(after) or bool(compiled(rf"\W*{words.IS}").match(after))
    ends_in_verb = compiled(rf"(?<!\bto ){words.IS} (?:(?!part|hard)\w+ly )?$|\w's $").search(before)
    is_english = len(terms(before)) < word_count(before)
    return not word_count(after) and bool(ends_in_verb or (word_count(before) > 2 and not is_english))


def _rank(clause: Clause, sign: str, kind: MentionKind) -> _Rank:
    before, after = map(word_count, clause.text.split(sign, 1))
    is_lettered = kind in (MentionKind.LETTER, MentionKind.TITLE)
    if before + after == 0 and ":" in clause.before:
        return _Rank.SLOT
    # "Option C: ..." heads a remark as "C: ..." does.
    is_named = before <= 1.5 and not after and is_lettered and bool(regex.search("[:()—–-]", clause.after))
    if clause.opens_line and (before + after == 0 or is_named):
        if not clause.ends_line or ":" in clause.after:
            return _Rank.HEAD
        return _Rank.TITLE if kind == MentionKind.TITLE or (kind == MentionKind.TEXT and clause.line) else _Rank.SLOT
    is_prose = kind == MentionKind.TEXT or (kind in (MentionKind.WORD, MentionKind.SYNONYM) and before > 4)
    if before + after > 0 and is_prose:
        return _Rank.PASSING
    # Where the verb comes last, a word or two follow the answer.
    trailing = 3 if regex.search(f"[{words.JOINED}]", clause.text) else 1
    return _Rank.CONCLUSION if after <= min(before, trailing) else _Rank.SUBJECT


def _is_excluded(before: str, after: str) -> bool:
    """Whether the words around a name leave it out, as in "anything but C", or "C 말고" where the word follows."""
    excepts = compiled(rf"{words.EXCEPT}\W*(?:\w+ ){{0,2}}$").search(before)
    return bool(excepts or compiled(rf" ?{words.EXCEPT_AFTER}").match(after))


def _rejects(remark: Clause, *, is_bare_head: bool) -> bool:
    """Whether the clause after a name denies it. A long one is more likely a reason: "C. They do not eat pork ..."."""
    if not DENIAL.search(remark.text) or compiled(words.BECAUSE).search(remark.before.replace("which", "")):
        return False
    if regex.fullmatch("[,،、]", remark.before):
        return word_count(DENIAL.sub("", remark.text)) < 1
    if is_bare_head:
        return word_count(remark.text) <= 7
    is_verdict = compiled(f"{words.WRONG}|{words.RIGHT}").search(remark.text)
    return takes_back([remark]) or (bool(is_verdict) and word_count(remark.text) <= 4)


def _rank_lists(statements: list[_Statement]) -> None:
    """Demotes options that stand with their texts one after another, since they are listed and not chosen."""
    titles = [s for s in statements if s.rank == _Rank.TITLE]
    heads = {s.clause.line: s.answers for s in statements if s.rank in (_Rank.TITLE, _Rank.HEAD)}
    for title in titles:
        if any(heads.get(title.clause.line + step, title.answers) != title.answers for step in (-1, 1)):
            title.rank = _Rank.HEAD
    if len({s.answers for s in titles if s.rank == _Rank.TITLE and not s.is_denied}) > 1:
        for title in titles:
            title.rank = _Rank.HEAD


def _plainest(statements: list[_Statement], clauses: list[Clause]) -> _Statement | None:
    """The last statement of the best rank, if the others let it stand."""
    standing = [s for s in statements if not s.is_denied]
    if standing and standing[0].rank <= _Rank.CONCLUSION:
        # After an answer, a list without it is of the options that were passed over.
        standing = [s for s in standing if len(s.answers) == 1 or standing[0].answers <= s.answers]
    if not standing:
        return None
    plain_ones = [s for s in standing if s.rank <= _Rank.CONCLUSION]
    if finals := [s for s in plain_ones if compiled(words.FINAL).search(f"{s.clause.lead} {s.clause.text}")]:
        return finals[-1]
    if not plain_ones:
        return _from_discussion(standing, statements, clauses)

    rank = min(s.rank for s in standing)
    best = [s for s in standing if s.rank == rank]
    first, chosen = standing[0], best[-1]
    sentence = [clause for clause in clauses if clause.sentence == chosen.clause.sentence]
    if rank > _Rank.SLOT and first is chosen is not statements[0] and any(map(has_second_thought, sentence)):
        return None
    is_repeated = sum(chosen.answers <= s.answers for s in standing) > 1
    opens_otherwise = first.answers != chosen.answers and first.clause.sentence == 0 and first.rank <= _Rank.CONCLUSION
    if any(s.answers != chosen.answers for s in best):
        # Reasoning may try several on its way to the one that it ends with.
        is_last = sentence[-1] is clauses[-1] and chosen.clause.line > first.clause.line
        return chosen if rank == _Rank.CONCLUSION and is_last and is_repeated and not opens_otherwise else None
    if first.answers == chosen.answers or first.rank == _Rank.PASSING or is_repeated:
        return chosen
    if rank == _Rank.SLOT:
        return None if opens_otherwise else chosen
    # "A. Too rude, so C" and "A. The usual one, unlike C" have one shape. A tour of the options tells them apart.
    return chosen if len({s.answers for s in standing}) > 2 and first.rank > _Rank.CONCLUSION else None


def _from_discussion(
    standing: list[_Statement], statements: list[_Statement], clauses: list[Clause]
) -> _Statement | None:
    """Where options are only talked about: the one that is left, leads the reply, or is returned to after a tour."""
    named = [s for s in standing if s.rank < _Rank.PASSING] or standing
    first, last = named[0], named[-1]
    heads = {s.answers for s in statements if s.rank == _Rank.HEAD}
    if len(statements) == 1 and _is_bare_verdict(last):
        return None
    if all(s.answers == last.answers for s in named):
        is_at_an_end = first.clause.line == clauses[0].line or last.clause.line == clauses[-1].line
        return last if is_at_an_end or len(heads) > 2 else None
    if len(heads) == 1 and first.rank == _Rank.HEAD and first.clause.line == clauses[0].line:
        return first
    is_closing = [s for s in statements if s.clause.line == clauses[-1].line] == [last] and last.rank == _Rank.SUBJECT
    return last if is_closing and len(heads) > 2 and last.answers in heads else None


def _is_bare_verdict(statement: _Statement) -> bool:
    """Whether it has the shape of "C is right" and of "C is wrong", in words that we do not know."""
    text = statement.clause.text
    is_short = bool(MARK.match(text)) and 1.5 < word_count(text) <= 2.5 and statement.rank > _Rank.HEAD
    return is_short and not compiled(words.RIGHT).search(text)


def _is_withdrawn(chosen: _Statement, statements: list[_Statement], clauses: list[Clause], marked: MarkedText) -> bool:
    """Whether what follows the answer denies it, hedges it or gives another."""
    later = clauses[clauses.index(chosen.clause) + 1 :]
    rest = statements[statements.index(chosen) + 1 :]
    sentences = {number: list(group) for number, group in itertools.groupby(later, lambda clause: clause.sentence)}
    # Once another option has come up, a bare "Wrong." is about that one.
    nearest = itertools.takewhile(lambda sentence: not any(MARK.search(c.text) for c in sentence), sentences.values())
    if any(map(takes_back, nearest)) or _is_left_open(chosen.clause, later):
        return True
    # A short last clause that ends on another answer points to it, even by a word that is otherwise passed over.
    for clause in later[-1:]:
        other = marked.mentions.get(clause.text[-1:])
        is_worded = other and other.kind in (MentionKind.TEXT, MentionKind.WORD) and other.answers != chosen.answers
        is_pointed = is_worded and 0 < word_count(clause.text) <= 2 and not (clause.lead or DENIAL.search(clause.text))
        if is_pointed and len(MARK.findall(clause.text)) == 1:
            return True
    others = {s.answers for s in rest} - {chosen.answers}
    for statement in rest:
        sentence = sentences[statement.clause.sentence]
        if statement.answers == chosen.answers:
            if statement.is_denied and word_count(statement.clause.text) <= 4 and statement.rank != _Rank.PASSING:
                return True
        elif not statement.is_denied and _contests(statement, chosen, sentence, is_only=len(others) == 1):
            return True
    return False


def _is_left_open(clause: Clause, later: list[Clause]) -> bool:
    """Whether the answer is hedged, as by "C or something else", or by "Or D?" afterwards."""
    questions = (other.text for other in later if other.is_question)
    if any(MARK.search(text) and word_count(text) <= 3 and not DENIAL.search(text) for text in questions):
        return True
    following = MARK.split(clause.text)[-1]
    if later and not clause.ends_sentence:
        following += f" {later[0].text}"
    return bool(following.strip()) and following.split()[0] in words.conjunctions()[0] - {"of", "no", "не", "o"}


def _contests(other: _Statement, chosen: _Statement, sentence: list[Clause], *, is_only: bool) -> bool:
    """Whether a later statement puts another answer forward, as against discussing one."""
    length = word_count(other.clause.text)
    if any(map(has_second_thought, sentence)) and length <= 5:
        return True
    if words.ASIDE.fullmatch(sentence[0].text):
        return False
    if len(other.answers) > 1:
        return other.rank <= _Rank.CONCLUSION and chosen.answers < other.answers
    if other.rank == _Rank.CONCLUSION or (length <= 4 and compiled(words.RIGHT).search(other.clause.text)):
        return True
    # "The answer B, A is" lists two where the verb comes last.
    if other.clause is sentence[0] and other.clause.before == "," and MARK.match(other.clause.text) and length < 2:
        return True
    if other.rank == _Rank.HEAD:
        return other.clause.line == chosen.clause.line
    # As in "Hmm, B is better", where B is the only other that is named.
    opening = sentence[0]
    is_interjected = opening is not other.clause and word_count(opening.text) <= 2 and ":" not in opening.after
    return other.rank > _Rank.HEAD and is_interjected and is_only and length <= 4
