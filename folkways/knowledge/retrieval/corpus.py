"""A user's corpus: a table of passages, or a folder of text. It is read once, and kept on disk with its index."""

import functools
import hashlib
import json
import logging
import os
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from folkways.core.errors import ConfigError
from folkways.core.files.encoding import read_text
from folkways.core.files.headers import ColumnSpec
from folkways.core.files.tables import SUFFIXES, FileOptions, read_table, without_originals
from folkways.core.hashing import digest
from folkways.core.text import repair_surrogates, to_json, user_path
from folkways.knowledge import words
from folkways.knowledge.packs.loading import parse_row
from folkways.knowledge.packs.norm_graph import Scope, scopes_of
from folkways.knowledge.packs.schema import EVERYWHERE, NO_SOURCE, Passage
from folkways.knowledge.retrieval import cache
from folkways.knowledge.retrieval.bm25 import BM25Ranker

log = logging.getLogger("folkways")

_PROSE = (".txt", ".md")
_NOT_PASSAGES = (".", "~$", "readme.", "license.", "licence.")
_OPTIONAL = ("region", "applies_to", "title", "source", "contested")
_COLUMNS = ColumnSpec(("text",), _OPTIONAL, Passage.aliases | {"url": "source"}, closed=True)


class Corpus:
    """The passages of a file or folder, by row number once it is open. Raises ConfigError if there is no file."""

    def __init__(self, source: str, options: FileOptions) -> None:
        self.path, self._options = user_path(source), options
        if not self.path.exists():
            raise ConfigError(f"There is no corpus at {self.path}. Give a table of passages, or a folder of text.")
        self._files = without_originals(list(_walk(self.path))) if self.path.is_dir() else [self.path]
        if not self._files:
            raise ConfigError(f"{self.path} holds no .txt or .md file, and no table of passages.")

    @functools.cached_property
    def fingerprint(self) -> str:
        """A hash of the files' names and contents, and of the options that they are read with."""
        total = hashlib.blake2b(digest_size=10)
        for path in self._files:
            try:
                with path.open("rb") as file:
                    content = hashlib.file_digest(file, "blake2b").digest()
            except OSError as error:
                raise ConfigError(f"{path} cannot be read: {error.strerror}.") from None
            total.update(os.fsencode(path.relative_to(self.path).as_posix()) + content)
        return digest(total.hexdigest(), self._options.model_dump(exclude_defaults=True))

    def open(self, progress: cache.ShowProgress) -> dict[Scope, list[int]]:
        """Reads the passages into the cache if they are not there yet, and gives the rows of each scope."""
        self._folder = cache.cached_dir(f"corpus-{self.fingerprint}", functools.partial(self._store, progress))
        with cache.reading(self._folder):
            self._offsets = np.load(self._folder / "offsets.npy")
            self._lines = np.memmap(self._folder / "passages.jsonl", mode="r", shape=int(self._offsets[-1]))
            return {Scope(*scope): rows for scope, rows in json.loads((self._folder / "scopes.json").read_bytes())}

    def bm25(self, progress: cache.ShowProgress) -> BM25Ranker:
        """The corpus's BM25 index, from the cache if it is there."""

        def texts() -> Iterator[str]:
            for row in range(len(self)):
                progress(f"indexing: {row:,}/{len(self):,} passages")
                yield self[row].searchable
            progress(f"indexing: weighing the terms of {len(self):,} passages")

        name = f"lexical{words.VERSION}-{self.fingerprint}"
        folder = cache.cached_dir(name, lambda draft: BM25Ranker.build(texts()).save(draft))
        with cache.reading(folder):
            return BM25Ranker.load(folder)

    def __len__(self) -> int:
        return len(self._offsets) - 1

    def __getitem__(self, row: int) -> Passage:
        return Passage.model_validate_json(self._lines[self._offsets[row] : self._offsets[row + 1]].tobytes())

    def _store(self, progress: cache.ShowProgress, folder: Path) -> None:
        log.info("Indexing %s. This is done once, and kept in %s.", self.path, folder.parent)
        offsets, scopes = [0], defaultdict(list)
        with (folder / "passages.jsonl").open("wb") as file:
            for row, passage in enumerate(self._passages()):
                progress(f"reading the corpus: {row:,} passages")
                line = to_json(passage.model_dump(exclude_defaults=True)) + "\n"
                offsets.append(offsets[-1] + file.write(repair_surrogates(line).encode()))
                for scope in scopes_of(passage):
                    scopes[scope].append(row)
        if not scopes:
            raise ConfigError(f"{self.path} holds no passage. Check that it was saved whole.")
        np.save(folder / "offsets.npy", np.array(offsets))
        (folder / "scopes.json").write_text(json.dumps(list(scopes.items())), encoding="ascii")

    def _passages(self) -> Iterator[Passage]:
        for path in self._files:
            for passage in self._read(path):
                yield from (passage.model_copy(update={"text": piece}) for piece in words.split_passages(passage.text))

    def _read(self, path: Path) -> Iterator[Passage]:
        """A file's passages. In a folder, the first level names the region, and the second an identity or a group."""
        inside = path.relative_to(self.path)
        region, *group = [repair_surrogates(part) for part in inside.parent.parts[:2]] or [EVERYWHERE]
        source = repair_surrogates(inside.as_posix()) if inside.parts else NO_SOURCE
        if inside.parts and path.suffix.lower() in _PROSE:
            text = read_text(path, self._options.encoding).strip()
            # Excel's .txt is a table.
            if len(_COLUMNS.match(text.partition("\n")[0][:500].split("\t"))) < 2:
                cells = {"region": region, "applies_to": group, "title": repair_surrogates(path.stem), "source": source}
                if text:
                    yield Passage.model_validate(cells | {"text": text})
                return
        for row in read_table(path, _COLUMNS, self._options):
            row.values.setdefault("source", source)
            row.values.setdefault("applies_to", group)
            # Where the table has that column, an empty cell may be a lost one, and must not mean every region.
            if "region" not in row.columns:
                row.values["region"] = region
            yield parse_row(Passage, row)


def _walk(folder: Path) -> Iterator[Path]:
    skipped, seen = [], set()
    for parent, folders, files in os.walk(folder, followlinks=True):
        # A link can lead in a circle.
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        for path in (Path(parent, name) for name in sorted(files) if not name.lower().startswith(_NOT_PASSAGES)):
            if path.suffix.lower() in (*_PROSE, *SUFFIXES) and path.is_file():
                yield path
            else:
                skipped.append(path)
    if skipped:
        names = ", ".join(map(str, skipped[:5])) + (f" and {len(skipped) - 5:,} more" if len(skipped) > 5 else "")
        log.warning("These files of the corpus are not read; save them as .txt: %s", names)
