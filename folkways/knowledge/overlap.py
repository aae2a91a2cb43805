"""Which questions stand, nearly word for word, among those that a model was trained on."""

import zipfile
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from folkways.errors import ConfigError
from folkways.knowledge.words import terms

# The share of a question's terms that one training question must hold.
_SHARE = 0.85
# A long text holds a few terms by chance, so it may have this many times as many, and a short question no more.
_FEW, _LONGER = 4, 8
_BLOCK = 200


@dataclass(frozen=True)
class Prints:
    """For each text, the hashes of its terms. An adapter carries these, and so not the texts."""

    hashes: NDArray[np.uint32]
    starts: NDArray[np.int64]

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Prints":
        rows = [np.unique(np.array([zlib.crc32(t.encode()) for t in terms(text)], np.uint32)) for text in texts]
        return cls(np.concatenate([np.zeros(0, np.uint32), *rows]), np.cumsum([0, *map(len, rows)]))

    @classmethod
    def load(cls, path: Path) -> "Prints":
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
        from scipy import sparse

        texts = list(dict.fromkeys(questions))
        asked = Prints.of(texts)
        vocabulary, found = np.union1d(self.hashes, asked.hashes), set()
        theirs, ours = (
            sparse.csr_array(
                (np.ones(len(own.hashes), np.float32), np.searchsorted(vocabulary, own.hashes), own.starts),
                shape=(len(own.starts) - 1, len(vocabulary) + 1),
            )
            for own in (self, asked)
        )
        trained, sizes, theirs = np.diff(self.starts), np.diff(asked.starts), theirs.T.tocsr()
        for start in range(0, len(texts), _BLOCK):
            shared = (ours[start : start + _BLOCK] @ theirs).tocoo()
            size = sizes[shared.row + start]
            alike = (shared.data >= _SHARE * size) & (trained[shared.col] <= np.where(size < _FEW, 1, _LONGER) * size)
            found |= {texts[row + start] for row in shared.row[alike].tolist()}
        return found
