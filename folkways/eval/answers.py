"""Reading the answer out of a reply. Whatever is not plainly one answer is unreadable, and gives None."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence

import regex
import Stemmer

from folkways.knowledge.words import folded, unaccented

# Stored replies are marked again when this changes.
VERSION = 2
_MARKER = regex.compile(
    r"(?:(?<!(?:wrong|incorrect|proposed) )\b(?:answer(?:_choice)?|label|(?:correct|best) (?:option|choice))[\"' ]*:"
    r"|(?:^|\b(?:the|my) )(?:(?:final|correct|best|right|most \w+) (?:answer|label|option|choice)|answer|label)"
    r"(?: to (?:this|the) question| here)? (?:is|would be)\b[ :]*|\bI(?: would|'d)? (?:choose|pick)\b|<answer>"
    r"|(?:\bjawa[bp]an(?:nya)?|정답|답변?|答案|答え|正解) ?(?::|(?:adalah|ialah|[은는是为は])[ :]*))\s*"
    r"|\\boxed\{(?:\\text\{)?",
    regex.IGNORECASE | regex.MULTILINE,
)
_LETTER = regex.compile(
    r"(?:(?i:option|choice) )?(?:\(?([A-Za-z])(?:\)[.:]?|[.:])(?![\p{Latn}\d])|([A-Z])(?![\p{Latn}\d'’.-]))\s*(.*)"
)
_ANOTHER = regex.compile(r"^(?:[,/&]|or\b|and\b|또는|或|와|과)[ ,]*(?:(?:or|and) )?\(?[A-Z]\b")
_REASON = regex.compile(r"(?:because|since|as|which)\b")
_DENIAL = regex.compile(r"\b(?:not|never|neither|cannot|wrong|incorrect|distractor)\b|n't|않|아니|틀렸|不是")
# Within a sentence, a label counts only as all that is said of the text.
_FRAME = r"(?:(?:it|this|that|(?:the|this) (?:\w+ )?\w+)(?: is|'s| would be) )?"
_END = r"(?:[,.!:;。].*| [-–—(].*| because.*|입니다.*|です.*)?"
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
        if _ANOTHER.match(rest) or regex.search(rf"\s\(?{regex.escape(chr(ord(name) + 1))}[.)]\s", rest):
            return None
        if not found[2] or _REASON.match(rest) or _bare(rest).startswith(texts[name] or "."):
            return name
        # A sentence that only begins with a letter may be about to reject it.
        is_word = name in "AI" and regex.match(r"(?!is\b)\p{Latn}", rest)
        others = set(regex.findall(r"(?<!\p{Latn})[A-Z](?![\p{Latn}'])", rest)) & set(options) - {name, "I"}
        return None if is_word or others or _DENIAL.search(rest) else name

    def is_listing(lines: Sequence[str]) -> bool:
        leads = [found[1] for line in lines if (found := regex.match(r"\(?([A-Z])(?:[.):]\s|[.):]?$)", line))]
        is_alone = len(lines[0]) <= 3 < len(lines[1])
        return (leads[:2] == ["A", "B"] and not is_alone) or (
            len(lines[0]) <= 3 >= len(lines[1]) and len(set(leads)) > 1
        )

    return _first(reply, read, cut_off, is_listing)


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
        is_list = sum(bool(item.strip()) for item in items) > 2 or said.endswith(":")
        either = regex.split(r"(?i) or | 또는 | 혹은 |或", said)
        is_hedged = len({is_among(own, accepted) for own in either}) > 1 or _DENIAL.search(said.lower())
        return said if 0 < size <= _LONGEST_ANSWER and not is_list and not is_hedged else None

    if cut_off and len(_lines(reply)) < 2:
        return None
    return _first(reply, read, cut_off, lambda lines: bool(regex.match(r"[-•]\s|2[.)]\s", lines[1])), last=False)


def is_among(answer: str, accepted: Sequence[str]) -> bool:
    """Whether it holds every word of an accepted answer."""
    said, joined = set(_tokens(answer)), "".join(folded(answer).split())

    def holds(token: str) -> bool:
        if regex.fullmatch(r"\p{Hang}", token):
            return any(regex.search(rf"^{token}{_PARTICLE}$", own) for own in said)
        return token in joined if regex.match(f"[{_JOINED}]", token) else token in said

    return any(_bare(own) == _bare(answer) or (_tokens(own) and all(map(holds, _tokens(own)))) for own in accepted)


def _label(reply: str, labels: Mapping[str, str], cut_off: bool) -> str | None:
    spaced = {_spaced(name): label for name, label in labels.items() if name}
    pattern = regex.compile(rf"""{_FRAME}["']?(\L<names>)["']?({_END})""", names=list(spaced))

    def read(said: str) -> str | None:
        if not (found := pattern.fullmatch(_spaced(said))):
            return None
        # "Safe, or unsafe" gives two, and "True. No, false" takes one back.
        last = regex.search(r"\b(\L<names>)\W*$", found[2], names=list(spaced))
        return None if last and spaced[last[1]] != spaced[found[1]] else spaced[found[1]]

    return _first(reply, read, cut_off, lambda lines: _spaced(lines[1]) in spaced)


def _spaced(text: str) -> str:
    return regex.sub(r"(?<=\w)[_-](?=\w)", " ", _bare(text))


def _first(
    reply: str, read: Callable[[str], str | None], cut_off: bool, lists: Callable[[list[str]], bool], last: bool = True
) -> str | None:
    """After the last marker; or else the first line, or the last. `lists` takes two lines or more."""

    def places() -> Iterator[str]:
        text, lines = _plain(reply), _lines(reply)
        markers = [each for each in _MARKER.finditer(text) if text[each.end() :].strip()]
        # A reply that was cut off may have been about to change its mind, unless it began with its answer.
        for marker in [each for each in markers[:1] if each.start() < 15] if cut_off else markers[::-1]:
            yield text[marker.end() :].splitlines()[0].removesuffix("</answer>").strip(" \"'{}[]$")
        is_listing = len(lines) > 1 and lists(lines)
        if lines and not is_listing:
            yield lines[0]
        if last and not cut_off and len(lines) > 1:
            is_apart = bool(regex.search(r"\n\s*\n[^\n]*$", text))
            if (len(lines[-1]) <= 3 < len(lines[-2])) if is_listing else is_apart or len(lines[-1].split()) <= 2:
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
    plain = regex.sub(r"\b(\d\d?)(:\d\d)? ?([ap])\.?m\b", _on_the_clock, plain)
    return [_STEMMER.stemWord(token) for token in _TOKEN.findall(plain) if token not in ("a", "an", "the")]


def _on_the_clock(time: regex.Match[str]) -> str:
    return f"{int(time[1]) % 12 + 12 * (time[3] == 'p')}{time[2] or ':00'}"
