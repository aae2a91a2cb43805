"""Indexing and searching a corpus of the paper's size. Target: under 50 ms a query.

The corpus is synthetic: words and characters drawn by Zipf's law, in Latin, Chinese and Thai script. The dense vectors
are random, so the dense figure is the search alone, without the time that a model takes to embed the query.
"""

import argparse
import json
import logging
import os
import tempfile
import time
import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from folkways.core.files.tables import FileOptions
from folkways.knowledge.packs.loading import load_pack
from folkways.knowledge.packs.norm_graph import NormGraph
from folkways.knowledge.retrieval.corpus import Corpus
from folkways.knowledge.retrieval.evidence import AT_HOME
from folkways.knowledge.retrieval.search import Retriever

RANDOM = np.random.default_rng(0)
QUERIES = 200


class Script:
    def __init__(self, letters: Sequence[str], longest: int, space: str) -> None:
        self.words = np.array(["".join(RANDOM.choice(letters, RANDOM.integers(2, longest + 1))) for _ in range(50_000)])
        weights = 1 / np.arange(1, len(self.words) + 1)
        self.shares, self.space = np.cumsum(weights / weights.sum())[:-1], space

    def text(self, words: int) -> str:
        return self.space.join(self.words[np.searchsorted(self.shares, RANDOM.random(words))].tolist())


class RandomEmbedder:
    max_concurrency = 1

    def __init__(self, dimensions: int) -> None:
        self.key, self.dimensions = f"random{dimensions}", dimensions

    def embed(self, texts: Sequence[str], *, queries: bool) -> np.ndarray:
        seeded = np.random.default_rng(zlib.crc32(texts[0].encode()))
        return seeded.standard_normal((len(texts), self.dimensions), np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passages", type=int, default=180_000)
    parser.add_argument("--dimensions", type=int, default=384)
    arguments = parser.parse_args()
    logging.getLogger("folkways").setLevel(logging.ERROR)
    latin = Script(list("abcdefghijklmnopqrstuvwxyz"), 9, " ")
    han = Script([chr(code) for code in range(0x4E00, 0x4E00 + 3000)], 2, "")
    scripts = {"China": han, "Japan": han, "Thailand": Script([chr(code) for code in range(0x0E01, 0x0E2F)], 4, "")}
    graph = NormGraph(load_pack(["shipped"], FileOptions()))
    people = graph.pack.identities
    regions = sorted({who.region for who in people})
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FOLKWAYS_CACHE"] = folder
        for layout in ("ten regions", "all in scope"):
            path = Path(folder, "corpus.jsonl")
            with path.open("w", encoding="utf-8") as file:
                for row in range(arguments.passages):
                    region = regions[row % len(regions)]
                    passage = {"region": region if layout == "ten regions" else "all"}
                    passage["text"] = scripts.get(region, latin).text(100)
                    file.write(json.dumps(passage, ensure_ascii=False) + "\n")
            print(f"{arguments.passages:,} passages of 100 words, {layout} ({path.stat().st_size / 1e6:.0f} MB)")
            for name, embedder in (("lexical", None), ("dense", RandomEmbedder(arguments.dimensions))):
                opened = []
                for _ in range(2):
                    started = time.perf_counter()
                    library = Retriever(graph, Corpus(str(path), FileOptions()), embedder, lambda status: None)
                    opened.append(time.perf_counter() - started)
                times = []
                for number in range(QUERIES):
                    who = people[number % len(people)]
                    query = f"{scripts.get(who.region, latin).text(15)} {latin.text(50)}"
                    started = time.perf_counter()
                    found = library.find([query], graph.reach(who.region, who.identity), AT_HOME)
                    times.append(1000 * (time.perf_counter() - started))
                    assert len(found) == sum(AT_HOME.values())
                print(
                    f"  {name}: built in {opened[0]:.0f} s, opened again in {opened[1]:.1f} s; a query takes "
                    f"{np.median(times):.1f} ms, 99th percentile {np.percentile(times, 99):.1f} ms",
                    flush=True,
                )


if __name__ == "__main__":
    main()
