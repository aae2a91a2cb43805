"""How far the topics of two sets of texts diverge, and whether chance explains it."""

import importlib.util
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import rel_entr

from folkways.eval.stats.intervals import Floats, Ints
from folkways.knowledge.retrieval.dense import Vectors

PERMUTATIONS = 1000
# On each side. With fewer, no topic could be told from noise.
FEWEST_TEXTS = 20


@dataclass(frozen=True)
class Divergence:
    """The result of the permutation test.

    Attributes:
        value: Jensen-Shannon, in bits: 0 for the same mix of topics, and 1 for no topic in common.
        chance: Its mean when the texts are dealt to the two sides at random. Small samples never reach 0.
    """

    value: float
    chance: float
    p: float


def is_installed() -> bool:
    """Whether the 'topics' extra is installed."""
    return importlib.util.find_spec("bertopic") is not None


def fit_topics(texts: Sequence[str], vectors: Vectors, seed: int) -> Ints | None:
    """A topic for each text, from one fit that does not know its side. None if there are not two topics."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        from bertopic import BERTopic
        from sklearn.feature_extraction.text import CountVectorizer
        from umap import UMAP

        # BERTopic's own settings, but seeded, and with topics small enough for a hundred texts.
        model = BERTopic(
            language=None,
            umap_model=UMAP(n_components=5, min_dist=0.0, metric="cosine", random_state=seed % 2**32, n_jobs=1),
            min_topic_size=max(5, len(texts) // 100),
            # Its keywords are not used, and the default finds none in a text with no spaces or only short words.
            vectorizer_model=CountVectorizer(analyzer="char"),
        )
        topics = model.fit_transform(list(texts), vectors)[0]
        if len(set(topics) - {-1}) < 2:
            return None
        # Left as a topic of their own, outliers would make the two sides look alike.
        if -1 in topics:
            topics = model.reduce_outliers(list(texts), topics, strategy="embeddings", embeddings=vectors, threshold=-1)
    return np.asarray(topics, dtype=np.int64)


def shares(topics: Ints, first: int) -> tuple[Floats, Floats]:
    """Each topic's share of the first `first` texts, and of the rest."""
    ours, theirs = (np.bincount(side, minlength=topics.max() + 1) / len(side) for side in np.split(topics, [first]))
    return ours, theirs


def divergence(topics: Ints, first: int, seed: int) -> Divergence:
    """Tests the topics of the first `first` texts against those of the rest."""
    rng = np.random.default_rng(seed % 2**32)
    value = _jensen_shannon(*shares(topics, first))
    null = np.array([_jensen_shannon(*shares(rng.permutation(topics), first)) for _ in range(PERMUTATIONS)])
    return Divergence(value, float(null.mean()), float((1 + (null >= value - 1e-12).sum()) / (1 + PERMUTATIONS)))


def leaning_topics(texts: Sequence[str], vectors: Vectors, topics: Ints, first: int) -> list[dict[str, Any]]:
    """The topics that lean to the first side, the strongest first, each with that side's most typical text."""
    ours, theirs = shares(topics, first)
    rows = []
    for topic in sorted(np.flatnonzero(ours > theirs), key=lambda topic: theirs[topic] - ours[topic]):
        members = np.flatnonzero(topics[:first] == topic)
        typical = members[np.argmax(vectors[members] @ vectors[members].mean(axis=0))]
        rows.append({"example": texts[typical], "share": float(ours[topic]), "reference": float(theirs[topic])})
    return rows


def _jensen_shannon(ours: Floats, theirs: Floats) -> float:
    middle = (ours + theirs) / 2
    return max(0.0, float((rel_entr(ours, middle) + rel_entr(theirs, middle)).sum() / (2 * np.log(2))))
