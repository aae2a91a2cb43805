"""The paper's checks on a finished data set, each as tables for the report."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np

from folkways.eval.stats.intervals import Floats, estimate_columns, estimate_mean
from folkways.knowledge.retrieval.dense import Vectors
from folkways.recipes.cucu.inputs import LEVELS
from folkways.recipes.cucu.validation import topic_divergence
from folkways.recipes.cucu.validation.comet import comet_scores
from folkways.recipes.cucu.validation.readability import readability
from folkways.store.scorecard import Column, ReportTable

T = TypeVar("T")
Embed = Callable[[Sequence[str]], Vectors]

_MOST_LEANING = 5
_MEAN_COLUMNS = (
    Column(key="language", title="Language"),
    Column(key="count", title="Count"),
    Column(key="mean", title="Mean [95% interval]", digits=3),
)


class AnswerText(NamedTuple):
    language: str
    level: str
    text: str


class TranslationPair(NamedTuple):
    """A text in the curriculum's language, and its counterpart in another.

    Attributes:
        code: That of their outcome.
        language: That of the counterpart.
    """

    code: str
    language: str
    home: str
    abroad: str


def grouped(rows: Iterable[T], key: Callable[[T], str]) -> dict[str, list[T]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return dict(groups)


def readability_tables(answers: Sequence[AnswerText]) -> list[ReportTable]:
    """Length and vocabulary, by language and level."""
    rows = []
    for language, group in grouped(answers, lambda answer: answer.language).items():
        levels = grouped(group, lambda answer: answer.level)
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


def topic_tables(
    sets: Mapping[str, Sequence[str]], reference: Sequence[str], embed: Embed, seed: int
) -> list[ReportTable]:
    """The divergence of each named set of texts from the reference, and the topics that lean most to the first set."""
    rows, leaning = [], []
    for index, (name, ours) in enumerate(sets.items()):
        texts = [*ours, *reference]
        vectors = embed(texts)
        row: dict[str, Any] = {"texts": name, "count": len(ours), "reference": len(reference)}
        if (topics := topic_divergence.fit_topics(texts, vectors, seed)) is not None:
            test = topic_divergence.divergence(topics, len(ours), seed)
            row |= {"topics": len(set(topics)), "divergence": test.value, "chance": test.chance, "p": test.p}
            if index == 0:
                leaning = topic_divergence.leaning_topics(texts, vectors, topics, len(ours))[:_MOST_LEANING]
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


def similarity_tables(pairs: Sequence[TranslationPair], embed: Embed) -> list[ReportTable]:
    """By language, the cosine between the answers to a query and to its translation."""
    rows = []
    for group in grouped(pairs, lambda pair: pair.language).values():
        cosines = embed([pair.home for pair in group]) @ embed([pair.abroad for pair in group]).T
        codes = np.array([pair.code for pair in group])
        others = cosines[codes[:, None] != codes]
        unrelated = float(others.mean()) if len(others) else None
        rows.append(_mean_row(group, np.diag(cosines).astype(float), (-1, 1)) | {"unrelated": unrelated})
    columns = (*_MEAN_COLUMNS, Column(key="unrelated", title="Across outcomes", digits=3))
    note = (
        "The cosine between one model's answers to a query and to its translation, at one level. "
        "The last column is what unrelated answers get from this embedder."
    )
    return [ReportTable(name="similarity", title="Cross-lingual similarity", columns=columns, rows=rows, notes=[note])]


async def translation_tables(pairs: Sequence[TranslationPair], model: str) -> list[ReportTable]:
    """By language, COMET's mean score for the translated queries."""
    scores = np.array(await comet_scores(model, [pair.home for pair in pairs], [pair.abroad for pair in pairs]))
    bounds = min(0, scores.min()), max(1, scores.max())
    by_language = grouped(range(len(pairs)), lambda at: pairs[at].language)
    rows = [_mean_row([pairs[at] for at in indices], scores[indices], bounds) for indices in by_language.values()]
    return [ReportTable(name="translation", title=f"Translation quality, by {model}", columns=_MEAN_COLUMNS, rows=rows)]


def _mean_row(pairs: Sequence[TranslationPair], values: Floats, bounds: tuple[float, float]) -> dict[str, Any]:
    mean = estimate_mean(values, np.unique([pair.code for pair in pairs], return_inverse=True)[1], bounds)
    return {"language": pairs[0].language, "count": len(pairs)} | estimate_columns(mean=mean)
