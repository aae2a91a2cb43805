"""The paper's checks on a finished data set, each as tables for the report."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np

from folkways.eval.stats.bootstrap import Floats, bootstrap_mean, estimate_columns
from folkways.knowledge.retrieval.dense import Vectors
from folkways.recipes.cucu.agents.answers import LEVELS
from folkways.recipes.cucu.validation import topic_divergence
from folkways.recipes.cucu.validation.comet import comet_scores
from folkways.recipes.cucu.validation.readability import readability
from folkways.store.scorecard import Column, ReportTable

T = TypeVar("T")
Embed = Callable[[Sequence[str]], Vectors]

_SKEWED = 5


class AnswerText(NamedTuple):
    language: str
    level: str
    text: str


class TranslationPair(NamedTuple):
    """A text in the curriculum's language, and its counterpart in another."""

    code: str
    language: str
    home: str
    abroad: str


def grouped(rows: Iterable[T], key: Callable[[T], str]) -> dict[str, list[T]]:
    found = defaultdict(list)
    for row in rows:
        found[key(row)].append(row)
    return dict(found)


def of_readability(answers: Sequence[AnswerText]) -> list[ReportTable]:
    rows = []
    for language, own in grouped(answers, lambda answer: answer.language).items():
        levels = grouped(own, lambda answer: answer.level)
        rows += readability(language, {level: [a.text for a in levels[level]] for level in LEVELS if level in levels})
    columns = (
        *(Column(key=key, title=key.title()) for key in ("language", "level", "answers")),
        *(Column(key=key, title=key.title(), digits=1) for key in ("tokens", "sentences")),
        Column(key="density", title="Tokens a sentence", digits=1),
        Column(key="rare", title="Rare tokens", digits=2),
    )
    notes = ["Means over answers. Rare tokens are the least frequent quarter of those that a language's answers use."]
    if any(row["rare"] is None for row in rows):
        notes.append("A missing figure is of a language for which wordfreq has no frequencies, or no tokeniser.")
    return [ReportTable(name="readability", title="Readability", columns=columns, rows=rows, notes=notes)]


def of_topics(
    sets: Mapping[str, Sequence[str]], reference: Sequence[str], embed: Embed, seed: int
) -> list[ReportTable]:
    """The leaning topics are those of the first set."""
    rows, leaning = [], []
    for index, (name, own) in enumerate(sets.items()):
        texts = [*own, *reference]
        vectors = embed(texts)
        row: dict[str, Any] = {"texts": name, "count": len(own), "reference": len(reference)}
        if (found := topic_divergence.topics_of(texts, vectors, seed)) is not None:
            test = topic_divergence.divergence(found, len(own), seed)
            row |= {"topics": len(set(found)), "divergence": test.value, "chance": test.chance, "p": test.p}
            leaning += [] if index else topic_divergence.skewed(texts, vectors, found, len(own))[:_SKEWED]
        rows.append(row)
    columns = (
        *(Column(key=key, title=key.title()) for key in ("texts", "count", "reference", "topics")),
        Column(key="divergence", title="Divergence", digits=3),
        Column(key="chance", title="By chance", digits=3),
        Column(key="p", title="p", digits=3),
    )
    notes = [
        "Jensen-Shannon divergence of BERTopic's topics, from 0 (the same mix) to 1 (none shared), with one text for "
        f"each outcome. Chance and p come from {topic_divergence.PERMUTATIONS:,} permutations. "
        "Style separates topics too."
    ]
    if any("p" not in row for row in rows):
        notes.append("A missing figure means that fewer than two topics were found.")
    shares = (
        Column(key="example", title="A typical text"),
        Column(key="share", title="Share", digits=2),
        Column(key="reference", title="In the reference", digits=2),
    )
    return [
        ReportTable(name="divergence", title="Topics, against the reference", columns=columns, rows=rows, notes=notes),
        ReportTable(name="topics", title="The topics that lean most to this data set", columns=shares, rows=leaning),
    ]


def of_similarity(pairs: Sequence[TranslationPair], embed: Embed) -> list[ReportTable]:
    rows = []
    for own in grouped(pairs, lambda pair: pair.language).values():
        cosines = embed([pair.home for pair in own]) @ embed([pair.abroad for pair in own]).T
        codes = np.array([pair.code for pair in own])
        others = cosines[codes[:, None] != codes]
        unrelated = float(others.mean()) if len(others) else None
        rows.append(_mean(own, np.diag(cosines).astype(float), (-1, 1)) | {"unrelated": unrelated})
    columns = (*_MEAN, Column(key="unrelated", title="Across outcomes", digits=3))
    note = (
        "The cosine between one model's answers to a query and to its translation, at one level. "
        "The last column is what unrelated answers get from this embedder."
    )
    return [ReportTable(name="similarity", title="Cross-lingual similarity", columns=columns, rows=rows, notes=[note])]


async def of_translations(pairs: Sequence[TranslationPair], model: str) -> list[ReportTable]:
    scores = np.array(await comet_scores(model, [pair.home for pair in pairs], [pair.abroad for pair in pairs]))
    rows = [
        _mean([pairs[at] for at in own], scores[own], (min(0, scores.min()), max(1, scores.max())))
        for own in grouped(range(len(pairs)), lambda at: pairs[at].language).values()
    ]
    return [ReportTable(name="translation", title=f"Translation quality, by {model}", columns=_MEAN, rows=rows)]


_MEAN = (
    Column(key="language", title="Language"),
    Column(key="count", title="Count"),
    Column(key="mean", title="Mean [95% interval]", digits=3),
)


def _mean(pairs: Sequence[TranslationPair], values: Floats, bounds: tuple[float, float]) -> dict[str, Any]:
    found = bootstrap_mean(values, np.unique([pair.code for pair in pairs], return_inverse=True)[1], bounds)
    return {"language": pairs[0].language, "count": len(pairs)} | estimate_columns(mean=found)
