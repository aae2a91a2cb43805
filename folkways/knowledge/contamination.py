"""Finding the questions that stand, nearly word for word, among those that a model was trained on."""

import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import regex
from numpy.typing import NDArray

from folkways.core.errors import ConfigError
from folkways.knowledge.words import terms

# The share of a question's terms that one training question must hold.
_MIN_SHARE = 0.85
# A long text holds a few terms by chance, so it may have this many times as many, and a short question no more.
_FEW_TERMS, _MAX_LENGTH_RATIO = 4, 8
# A line that this many questions have is the benchmark's own form of words.
_BOILERPLATE_USES = 3
# Terms are counted in ones, and names in these, so that one product gives both.
_NAME_WEIGHT = 1 << 16
_BLOCK = 200
_BRACKETED = regex.compile(r"[(（](?:[^()（）]|(?R))*[)）]")
_PROPER_NAME = regex.compile(r"(?<=[\p{Ll},] )\p{Lu}[\p{L}\p{M}]+")


@dataclass(frozen=True)
class TextFingerprints:
    """The hashes of each text's terms. An adapter carries these, and so need not carry the texts.

    Attributes:
        hashes: The hashes of all the texts, joined.
        starts: The offset in `hashes` of each text, and then the end of the last.
    """

    hashes: NDArray[np.uint32]
    starts: NDArray[np.int64]

    @classmethod
    def of(cls, texts: Iterable[str]) -> "TextFingerprints":
        """Fingerprints each text whole, and also by its lines and questions without what is in brackets."""
        return cls._of_whole(dict.fromkeys(part for text in texts for part in (text, *_parts(text))))

    @classmethod
    def _of_whole(cls, texts: Iterable[str]) -> "TextFingerprints":
        rows = [np.unique(np.array([zlib.crc32(term.encode()) for term in _terms(text)], np.uint32)) for text in texts]
        return cls(np.concatenate([np.zeros(0, np.uint32), *rows]), np.cumsum([0, *map(len, rows)]))

    @classmethod
    def load(cls, path: Path) -> "TextFingerprints":
        """Reads what `save` wrote. Raises ConfigError if the file is damaged."""
        try:
            with np.load(path, allow_pickle=False) as file:
                return cls(file["hashes"], file["starts"])
        except (EOFError, LookupError, OSError, ValueError, zipfile.BadZipFile):
            fix = "Restore it, or delete it to go without the check for overlap."
            raise ConfigError(f"{path} is damaged. {fix}") from None

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez(file, hashes=self.hashes, starts=self.starts)

    def find_repeats(self, questions: Sequence[str]) -> set[str]:
        """The questions that nearly repeat one of these texts.

        A question that names another country or person is another question, however alike the rest.
        """
        texts = list(dict.fromkeys(questions))
        cores = _without_boilerplate(texts)
        asked = self._of_whole(cores)
        names = self._of_whole(" ".join(_PROPER_NAME.findall(core)) for core in cores)
        vocabulary = np.unique(np.concatenate([self.hashes, asked.hashes, names.hashes]))
        by_question = asked._matrix(vocabulary) + _NAME_WEIGHT * names._matrix(vocabulary)
        by_term = self._matrix(vocabulary).T.tocsr()
        trained_sizes, sizes, name_counts = (np.diff(prints.starts) for prints in (self, asked, names))
        repeated: set[str] = set()
        for start in range(0, len(texts), _BLOCK):
            pairs = (by_question[start : start + _BLOCK] @ by_term).tocoo()
            row = pairs.row + start
            shared_names, shared_terms = np.divmod(pairs.data, _NAME_WEIGHT)
            is_near = trained_sizes[pairs.col] <= np.where(sizes[row] < _FEW_TERMS, 1, _MAX_LENGTH_RATIO) * sizes[row]
            is_repeat = is_near & (shared_terms >= _MIN_SHARE * sizes[row]) & (shared_names == name_counts[row])
            repeated.update(texts[at] for at in row[is_repeat].tolist())
        return repeated

    def _matrix(self, vocabulary: NDArray[np.uint32]) -> Any:
        """A sparse matrix with a row for each text, and a 1 for each of its terms."""
        from scipy import sparse

        layout = np.ones(len(self.hashes), np.int64), np.searchsorted(vocabulary, self.hashes), self.starts
        return sparse.csr_array(layout, shape=(len(self.starts) - 1, len(vocabulary) + 1))


def _terms(text: str) -> list[str]:
    """A text's search terms, in which "US" is not taken for the stop word "us"."""
    return terms(regex.sub(r"\bUS\b", "USA", text))


def _parts(text: str) -> list[str]:
    lines = _lines(text)
    return [*lines, *(part.strip() for line in lines for part in regex.findall(r"[^?？]+[?？]", line))]


def _lines(text: str) -> list[str]:
    return list(filter(None, map(str.strip, _BRACKETED.sub("", text).splitlines())))


def _without_boilerplate(texts: Sequence[str]) -> list[str]:
    texts_lines = list(map(_lines, texts))
    uses = Counter(line for lines in texts_lines for line in set(lines))
    return ["\n".join([line for line in lines if uses[line] < _BOILERPLATE_USES] or lines) for lines in texts_lines]
