"""Which questions stand, nearly word for word, among those that a model was trained on."""

import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import regex
from numpy.typing import NDArray

from folkways.core.errors import ConfigError
from folkways.knowledge.words import terms

# The share of a question's terms that one training question must hold.
_SHARE = 0.85
# A long text holds a few terms by chance, so it may have this many times as many, and a short question no more.
_FEW, _LONGER = 4, 8
# A line that this many questions have is the benchmark's own form of words.
_STOCK = 3
# Terms are counted in ones, and names in these, so that one product gives both.
_NAME = 1 << 16
_BLOCK = 200
_ASIDE = regex.compile(r"[(（](?:[^()（）]|(?R))*[)）]")
_PROPER = regex.compile(r"(?<=[\p{Ll},] )\p{Lu}[\p{L}\p{M}]+")


@dataclass(frozen=True)
class TextFingerprints:
    """For each text, the hashes of its terms. An adapter carries these, and so not the texts."""

    hashes: NDArray[np.uint32]
    starts: NDArray[np.int64]

    @classmethod
    def of(cls, texts: Iterable[str]) -> "TextFingerprints":
        """A text also counts by its lines and questions, without brackets, as a benchmark's question is looked for."""
        return cls._each(dict.fromkeys(part for text in texts for part in (text, *_parts(text))))

    @classmethod
    def _each(cls, texts: Iterable[str]) -> "TextFingerprints":
        rows = [np.unique(np.array([zlib.crc32(term.encode()) for term in _terms(text)], np.uint32)) for text in texts]
        return cls(np.concatenate([np.zeros(0, np.uint32), *rows]), np.cumsum([0, *map(len, rows)]))

    @classmethod
    def load(cls, path: Path) -> "TextFingerprints":
        try:
            with np.load(path, allow_pickle=False) as file:
                return cls(file["hashes"], file["starts"])
        except (EOFError, LookupError, OSError, ValueError, zipfile.BadZipFile):
            raise ConfigError(
                f"{path} is damaged. Restore it, or delete it to go without the check for overlap."
            ) from None

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez(file, hashes=self.hashes, starts=self.starts)

    def among(self, questions: Sequence[str]) -> set[str]:
        """A question that names another country or person is another question, however alike the rest."""
        from scipy import sparse

        texts = list(dict.fromkeys(questions))
        cores = _without_stock(texts)
        asked, names = self._each(cores), self._each(" ".join(_PROPER.findall(core)) for core in cores)
        vocabulary, found = np.unique(np.concatenate([self.hashes, asked.hashes, names.hashes])), set()
        theirs, ours, named = (
            sparse.csr_array(
                (np.ones(len(own.hashes), np.int64), np.searchsorted(vocabulary, own.hashes), own.starts),
                shape=(len(own.starts) - 1, len(vocabulary) + 1),
            )
            for own in (self, asked, names)
        )
        trained, sizes, wanted = (np.diff(own.starts) for own in (self, asked, names))
        ours, theirs = ours + _NAME * named, theirs.T.tocsr()
        for start in range(0, len(texts), _BLOCK):
            both = (ours[start : start + _BLOCK] @ theirs).tocoo()
            row, (met, shared) = both.row + start, np.divmod(both.data, _NAME)
            is_near = trained[both.col] <= np.where(sizes[row] < _FEW, 1, _LONGER) * sizes[row]
            found |= {
                texts[at] for at in row[is_near & (shared >= _SHARE * sizes[row]) & (met == wanted[row])].tolist()
            }
        return found


def _terms(text: str) -> list[str]:
    """The US is no stop word."""
    return terms(regex.sub(r"\bUS\b", "USA", text))


def _parts(text: str) -> list[str]:
    lines = _lines(text)
    return [*lines, *(part.strip() for line in lines for part in regex.findall(r"[^?？]+[?？]", line))]


def _lines(text: str) -> list[str]:
    return list(filter(None, map(str.strip, _ASIDE.sub("", text).splitlines())))


def _without_stock(texts: Sequence[str]) -> list[str]:
    lines = list(map(_lines, texts))
    uses = Counter(line for own in lines for line in set(own))
    return ["\n".join([line for line in own if uses[line] < _STOCK] or own) for own in lines]
