"""Words in any script: search terms, a group's labels within a text, texts that say the same, and passages."""

import functools
import itertools
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import regex
import Stemmer

# Stored indexes depend on `terms`, so a change to it needs a new number.
VERSION = 1

_SYLLABIC = r"\p{Hani}\p{Hira}\p{Kana}\p{Hang}ー"
_UNSPACED = r"\p{Thai}\p{Laoo}\p{Khmr}\p{Mymr}\p{Tibt}"
_RUN = regex.compile(
    rf"(?V1)([{_SYLLABIC}]+)|([[{_UNSPACED}]&&[\p{{L}}\p{{M}}]]+)|([[\p{{L}}\p{{M}}\p{{N}}]--[{_SYLLABIC}{_UNSPACED}]]+)"
)
_HAN, _LATIN = regex.compile(r"\p{Hani}"), regex.compile(r"\p{Latn}")
_JOINED = regex.compile(f"[{_SYLLABIC}{_UNSPACED}]")
_STEMMER = Stemmer.Stemmer("english")
_STOP = frozenset(
    """a about after all also am an and any are as at be because been before being but by can could d did do does for
    from had has have he her him his how i if in into is it its just ll m may me more most my no not of on one or our
    out re s she should so some such t than that the their them then there these they this those to too up us ve very
    was we were what when where which while who why will with would you your""".split()  # noqa: SIM905
)
_BLOCK = 500
_SHORTEST_QUOTE = 4
# So that a passage fits a prompt and an embedder.
PASSAGE_CHARS = 1500
_BREAKS = (r"\n\s*\n", r"[.!?]\s|[。！？\n]", r"\s")


def folded(name: str) -> str:
    """A name as it is compared: without case, extra spaces or a final full stop."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").rstrip(".").split())


def one_line(text: str) -> str:
    """The text with single spaces, and without the characters that a workbook cannot hold."""
    return " ".join(regex.sub(r"[\p{Cc}\ufeff\u200b\ufffe\uffff]", " ", unicodedata.normalize("NFC", text)).split())


def unaccented(text: str) -> str:
    """The text without the accents of Latin letters, which English text often drops."""
    return unicodedata.normalize("NFC", regex.sub(r"(?<=\p{Latn})\p{M}+", "", unicodedata.normalize("NFD", text)))


def terms(text: str) -> list[str]:
    """A text's search terms. Scripts without spaces are cut into overlapping pairs, which needs no dictionary."""
    all_terms: list[str] = []
    for syllabic, unspaced, word in _RUN.findall(unicodedata.normalize("NFKC", text).casefold()):
        if word:
            all_terms += _word_terms(word)
        elif syllabic:
            all_terms += _pairs(syllabic)
            # One Han character is often a whole word.
            all_terms += _HAN.findall(syllabic) if len(syllabic) > 1 else ()
        else:
            all_terms += _pairs(regex.findall(r"\X", unspaced))
    return all_terms


def _pairs(units: Sequence[str]) -> list[str]:
    return [units[i] + units[i + 1] for i in range(len(units) - 1)] or list(units)


@functools.lru_cache(maxsize=1 << 18)
def _word_terms(word: str) -> tuple[str, ...]:
    if word in _STOP:
        return ()
    if word.isascii():
        return (_STEMMER.stemWord(word),)
    if _LATIN.match(word):
        # English text often drops the accents of a local word.
        without_marks = regex.sub(r"\p{M}", "", unicodedata.normalize("NFD", word))
        return tuple(dict.fromkeys((word, _STEMMER.stemWord(without_marks))))
    # The start of a word stands in for a stemmer.
    return tuple(dict.fromkeys((word, word[:5])))


def labels_in(text: str, labels: Iterable[str]) -> list[str]:
    """The labels that occur in a text.

    A short label must keep its capital, so that the people "Hoa" are not found in "hoa", a flower.
    """
    text = unicodedata.normalize("NFKC", text).replace("’", "'")
    return [label for label in labels if _label_pattern(label).search(text)]


@functools.lru_cache(maxsize=4096)
def _label_pattern(label: str) -> regex.Pattern[str]:
    plain = unicodedata.normalize("NFKC", label).replace("’", "'")
    if _JOINED.search(plain):
        return regex.compile(regex.escape(plain))
    if not _LATIN.search(plain):
        # Endings are joined to the word in most other scripts.
        return regex.compile(rf"(?<!\w){regex.escape(plain)}", regex.IGNORECASE)
    exact = plain[0].isupper() and len(plain) <= 4 and " " not in plain
    return regex.compile(rf"(?<!\w){regex.escape(plain)}s?(?!\w)", 0 if exact else regex.IGNORECASE)


def is_quoted(quote: str, text: str) -> bool:
    """Whether a quote stands in a text, whatever its line breaks and its style of quotation marks."""
    wanted = letters_and_digits(quote)
    return len(wanted) >= _SHORTEST_QUOTE and wanted in letters_and_digits(text)


def letters_and_digits(text: str) -> str:
    """A text's letters and digits alone, without case."""
    return regex.sub(r"[^\p{L}\p{N}]", "", folded(text))


def near_duplicates(texts: Sequence[str], likeness: float = 0.8) -> Iterator[tuple[int, int]]:
    """The index of each text that is similar to an earlier one, with the index of the first such."""
    return ((later, earlier[0]) for later, earlier in similar_texts(texts, likeness))


def similar_texts(texts: Sequence[str], likeness: float) -> Iterator[tuple[int, list[int]]]:
    """The index of each text that is similar to earlier ones, with all of their indexes.

    Args:
        likeness: The least share of their terms that two texts have in common (the Jaccard index).
    """
    from scipy import sparse

    vocabulary: dict[str, int] = {}
    rows = [{vocabulary.setdefault(term, len(vocabulary)) for term in terms(text)} for text in texts]
    sizes = np.array([len(row) for row in rows], dtype=np.int64)
    columns = np.fromiter((term for row in rows for term in row), np.int64)
    layout = np.ones(len(columns), np.float32), columns, np.concatenate(([0], np.cumsum(sizes)))
    matrix = sparse.csr_array(layout, shape=(len(texts), len(vocabulary) + 1))
    for start in range(0, len(texts), _BLOCK):
        shared = (matrix[start : start + _BLOCK] @ matrix[: start + _BLOCK].T).tocoo()
        later, earlier = shared.row + start, shared.col
        alike = (earlier < later) & (shared.data >= likeness * (sizes[later] + sizes[earlier] - shared.data))
        pairs = sorted(zip(later[alike].tolist(), earlier[alike].tolist(), strict=True))
        for text, matches in itertools.groupby(pairs, key=lambda pair: pair[0]):
            yield text, [other for _, other in matches]


def split_passages(text: str) -> Iterator[str]:
    """A text in pieces of at most PASSAGE_CHARS, each cut at the last paragraph, sentence or word that fits."""
    start = 0
    while start < len(text):
        end = start + PASSAGE_CHARS
        if end < len(text):
            breaks = (regex.search(f"(?r){mark}", text, pos=start + PASSAGE_CHARS // 3, endpos=end) for mark in _BREAKS)
            end = next((match.end() for match in breaks if match), end)
        if piece := text[start:end].strip():
            yield piece
        start = end
