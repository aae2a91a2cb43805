"""The topic test on real text, with a real embedder: a curriculum against a reference, and halves of each.

The arguments are a Korean curriculum and a reference, each a file or a folder.
"""

import random
import statistics
import sys

from folkways.core.files.tables import FileOptions
from folkways.knowledge.curricula import read_curriculum
from folkways.knowledge.retrieval.dense import EmbeddingCache
from folkways.models.embedders import open_embedder
from folkways.models.spec import ModelSpec
from folkways.recipes.cucu.validation.reference import read_reference
from folkways.recipes.cucu.validation.tables import topic_tables

EMBEDDER = "local:sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
SPLITS = 20


def main() -> None:
    outcomes = [outcome.text for outcome in read_curriculum([sys.argv[1]], FileOptions(), {}, {}).outcomes]
    reference = read_reference([sys.argv[2]], None, 0)
    embed = EmbeddingCache(open_embedder(ModelSpec(model=EMBEDDER))).embed

    def test(ours, theirs, seed):
        return topic_tables({"": ours}, theirs, embed, seed)[0].rows[0]

    print("curriculum against reference:", test(outcomes, reference, 0))
    for name, texts in (("reference", reference), ("curriculum", outcomes)):
        shuffled = (random.Random(seed).sample(texts, len(texts)) for seed in range(SPLITS))
        rows = [test(each[::2], each[1::2], seed) for seed, each in enumerate(shuffled)]
        found = [row for row in rows if "p" in row]
        values, significant = [row["divergence"] for row in found], sum(row["p"] < 0.05 for row in found)
        spread = f"median {statistics.median(values):.3f}, at most {max(values):.3f}"
        print(f"halves of the {name}: {spread}; p < 0.05 in {significant} of {len(found)} with topics")


if __name__ == "__main__":
    main()
