"""Reading the answer out of a reply. Whatever is not plainly one answer is unreadable, and gives None."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence

import regex
import Stemmer

from folkways.knowledge.words import folded, unaccented

# Stored replies are marked again when this changes.
VERSION = 1
_MARKER = regex.compile(
    r"(?<!(?:wrong|incorrect|proposed) )"
    r"(?:\b(?:answer(?:_choice)?|label|(?:correct|best|right) (?:option|choice)|jawa[bp]an(?:nya)?)"
    r"|정답|답변?|答案|答え|正解)"
    r"[\"' ]*(?::|(?:is\b|would be\b|adalah|ialah|[은는是为は])[ :]*)\s*|\\boxed\{(?:\\text\{)?",
    regex.IGNORECASE,
)
_LETTER = regex.compile(
    r"(?:(?i:option|choice) )?(?:\(?([A-Za-z])(?:\)[.:]?|[.:])(?![\p{Latn}\d])|([A-Z])(?![\p{Latn}\d'’.-]))\s*(.*)"
)
_ANOTHER = regex.compile(
    r"^(?:[,/&]|or\b|and\b|또는|或|와|과)[ ,]*(?:(?:or|and) )?\(?[A-Z]\b|^is (?:not|wrong|incorrect)"
)
_LISTED = regex.compile(r"\(?[A-Z](?:[.):]\s|[.):]?$)")
_DENIAL = regex.compile(r"\b(?:not|non|no|never|neither|cannot|whether|if)\b|n't|[?]|않|아니|不")
_JOINED = r"\p{Hani}\p{Hira}\p{Kana}\p{Hang}\p{Thai}\p{Laoo}\p{Khmr}\p{Mymr}"
_TOKEN = regex.compile(rf"(?V1)\d+(?:[.:/]\d+)*|[{_JOINED}]+|[[\p{{L}}\p{{M}}]--[{_JOINED}]]+")
_PARTICLE = "(?:[은는이가을를도요]|입니다|이다|이에요|예요)?"
_TRUTHS = {"true": "True", "yes": "True", "false": "False", "no": "False"}
_LONGEST_ANSWER = 25
_STEMMER = Stemmer.Stemmer("english")


def choice_in(reply: str, options: Mapping[str, str], *, cut_off: bool = False) -> str | None:
    """The letter of the option that is chosen, by that letter or by its text."""
    texts = {name: _bare(text) for name, text in options.items()}

    def named(text: str) -> list[str]:
        return [name for name, own in texts.items() if own and own == _bare(text)]

    def read(said: str) -> str | None:
        if _bare(said).upper() in options:
            return _bare(said).upper()
        if same := named(said):
            return same[0]
        found = _LETTER.match(said)
        if not found or (name := (found[1] or found[2]).upper()) not in options:
            return None
        if same := named(rest := found[3]):
            return name if name in same else None
        is_word = found[2] in ("A", "I") and regex.match(r"(?!is\b)\p{Latn}", rest)
        goes_on = regex.search(rf"\s\(?{regex.escape(chr(ord(name) + 1))}[.)]\s", rest)
        return None if is_word or goes_on or _ANOTHER.match(rest) else name

    return _first(reply, read, cut_off, lambda line: bool(_LISTED.match(line)))


def label_in(reply: str, labels: Sequence[str], *, cut_off: bool = False) -> str | None:
    return _label(reply, {_bare(label): label for label in labels}, cut_off)


def truth_in(reply: str, *, cut_off: bool = False) -> str | None:
    return _label(reply, _TRUTHS, cut_off)


def short_answer_in(reply: str, accepted: Sequence[str], *, cut_off: bool = False) -> str | None:
    """A list or an essay could hold the right words by chance."""

    def read(said: str) -> str | None:
        if _bare(said) in map(_bare, accepted):
            return said
        size = sum(len(token) / 2 if regex.match(f"[{_JOINED}]", token) else 1 for token in _TOKEN.findall(said))
        items = regex.split(r"[,;、،](?!\d{3})|\b(?:or|and)\b", said)
        is_list = sum(bool(item.strip()) for item in items) > 2
        return said if 0 < size <= _LONGEST_ANSWER and not is_list and not said.endswith(":") else None

    lines = _lines(reply)
    if cut_off and len(lines) < 2:
        return None
    return _first(reply, read, cut_off, lambda line: bool(regex.match(r"[-•]\s|2[.)]\s", line)), last=False)


def is_among(answer: str, accepted: Sequence[str]) -> bool:
    """Whether it holds every word of an accepted answer."""
    said, joined = set(_tokens(answer)), "".join(folded(answer).split())

    def holds(token: str) -> bool:
        if regex.fullmatch(r"\p{Hang}", token):
            return any(regex.search(rf"^{token}{_PARTICLE}$", own) for own in said)
        return token in joined if regex.match(f"[{_JOINED}]", token) else token in said

    return any(_bare(own) == _bare(answer) or (_tokens(own) and all(map(holds, _tokens(own)))) for own in accepted)


def _label(reply: str, labels: Mapping[str, str], cut_off: bool) -> str | None:
    pattern = regex.compile(r"(?<![\p{Latn}\d-])\L<names>(?![\p{Latn}\d-])", names=list(filter(None, labels)))

    def read(said: str) -> str | None:
        if _bare(said) in labels:
            return labels[_bare(said)]
        sentence = regex.split(r"(?<=[.!?])\s|。", folded(said))[0]
        found = list(pattern.finditer(sentence))
        if len({labels[each[0]] for each in found}) != 1:
            return None
        leads = regex.match(r"[,.!:;]| [-–—(]| because", sentence[found[0].end() :]) and not found[0].start()
        # Within a sentence, "no" is seldom an answer, and a denial turns any label round.
        plain = found[0][0] not in ("no", "yes") and not _DENIAL.search(pattern.sub("", sentence))
        return labels[found[0][0]] if leads or (plain and not cut_off) else None

    return _first(reply, read, cut_off, lambda line: _bare(line) in labels)


def _first(
    reply: str, read: Callable[[str], str | None], cut_off: bool, lists: Callable[[str], bool], last: bool = True
) -> str | None:
    def places() -> Iterator[str]:
        text, lines = _plain(reply), _lines(reply)
        markers = [each for each in _MARKER.finditer(text) if text[each.end() :].strip()]
        # A reply that was cut off may have been about to change its mind, unless it began with its answer.
        for marker in [each for each in markers[:1] if each.start() < 15] if cut_off else markers[::-1]:
            yield text[marker.end() :].splitlines()[0].strip(" \"'{}[]$")
        if len(lines) > 1 and not cut_off and last:
            yield "\n".join(lines) if len(lines[0]) > 3 and not any(map(lists, lines)) else ""
        if lines and not any(map(lists, lines[1:2])):
            yield lines[0]
        if last and not cut_off and len(lines) > 1 and len(lines[-1].split()) <= 2 and not lists(lines[-2]):
            yield lines[-1]

    return next(filter(None, (read(said) for said in places() if said)), None)


def _plain(reply: str) -> str:
    return regex.sub(r"```\w*|[*`\u200b\ufeff]|(?m)^#+ ", "", unicodedata.normalize("NFKC", reply)).strip()


def _lines(reply: str) -> list[str]:
    return [line.strip() for line in _plain(reply).splitlines() if line.strip()]


def _bare(text: str) -> str:
    return folded(_plain(text)).strip(" .。!\"'“”‘()[]{}").removeprefix("- ")


def _tokens(text: str) -> list[str]:
    digits = regex.sub(r"\d", lambda digit: str(int(digit[0])), unaccented(folded(text)))
    plain = regex.sub(r"(?<![\d.:])0+(?=\d)|(?<=\d),(?=\d{3})", "", digits)
    return [_STEMMER.stemWord(token) for token in _TOKEN.findall(plain) if token not in ("a", "an", "the")]
