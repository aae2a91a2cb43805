"""The last stage: an episode for each check that can be run on the data set. It is done again when its texts change."""

import asyncio
import functools
import json
import threading
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.hashing import digest, join_hash
from folkways.core.text import count
from folkways.knowledge.languages import is_in, language
from folkways.knowledge.retrieval.dense import EmbeddingCache, Vectors
from folkways.models.embedders import embedder_key, open_embedder, require_embedder
from folkways.recipes.cucu.agents.variants import NAMED
from folkways.recipes.cucu.metrics import PAIR, TRANSLATION, VALIDATION
from folkways.recipes.cucu.options import Options
from folkways.recipes.cucu.stages.upstream import CuCuUpstream
from folkways.recipes.cucu.validation import readability, tables, topic_divergence
from folkways.recipes.cucu.validation.comet import require_comet
from folkways.recipes.cucu.validation.reference import read_reference
from folkways.recipes.cucu.validation.tables import AnswerText, TranslationPair
from folkways.simulations.recipe import Case, Scene, Stage, Upstream
from folkways.store.scorecard import ReportTable

# For each language, as in the paper.
_SAMPLE = 1000
# numba, which BERTopic runs on, cannot be entered from two threads.
_ALONE = threading.Lock()
_EXTRA = "the '{0}' extra. Install Folkways again with it, as in pip install '.[{0}]' in its folder"


@dataclass(frozen=True)
class ValidationCase:
    name: str
    act: Callable[[], Awaitable[list[ReportTable]]]

    def model_dump(self, **_: Any) -> dict[str, Any]:
        return {"check": self.name}


class ValidationStage:
    def __init__(self, options: Options, seed: int) -> None:
        self._options, self._seed = options, seed
        self._embedder = embedder_key(options.embedder) if options.embedder else None
        self._reference = read_reference(options.reference, options.encoding, seed)
        if options.reference and len(self._reference) < topic_divergence.FEWEST_TEXTS:
            have = count(len(self._reference), "distinct text")
            raise ConfigError(
                f"Option reference: it has {have}, and topics need {topic_divergence.FEWEST_TEXTS}. Give more."
            )

    def stage(self) -> Stage:
        return Stage(
            name=VALIDATION,
            cases=lambda _, earlier: list(self._items(earlier)),
            steps=[measure],
            roles=(),
            prepare=self._prepare,
            notes=self._notes,
        )

    def require(self) -> None:
        options = self._options
        if options.reference and not topic_divergence.is_installed():
            raise ConfigError(f"Option reference needs {_EXTRA.format('topics')}.")
        if options.embedder:
            require_embedder(options.embedder)
        if options.comet:
            require_comet(options.comet)

    def _prepare(self, progress: Callable[[str], None]) -> None:
        """What would fail at the very end fails before the first call."""
        self.require()
        if self._embedder:
            self._embed([])

    @functools.cached_property
    def _embeddings(self) -> EmbeddingCache:
        assert self._options.embedder
        return EmbeddingCache(open_embedder(self._options.embedder))

    def _embed(self, texts: Sequence[str]) -> Vectors:
        return self._embeddings.of(texts)

    def _items(self, earlier: Upstream) -> Iterator[Case]:
        options = self._options
        answers, homes, abroad = [], {}, []
        for done in (done for done in earlier.done(PAIR) if "filtered" not in done.turns[-1].flags):
            tags, text = done.case.tags, done.turns[-1].text
            answers.append(AnswerText(tags["language"], tags["level"], text))
            if tags["variant"] == NAMED:
                key = tags["code"], tags["wording"], tags["level"], done.assistant
                if tags["language"] == options.language:
                    homes[key] = text
                else:
                    abroad.append((key, tags["language"], text))
        if not answers:
            return
        if readability.is_installed():
            order = (options.language, *options.targets)
            answers.sort(key=lambda answer: order.index(answer.language))
            yield _item("readability", answers, (), _in_thread(tables.of_readability, answers))
        if self._reference and (sets := self._sets(earlier)):
            act = _in_thread(tables.of_topics, sets, self._reference, self._embed, self._seed)
            yield _item("topics", [*sets.values(), self._reference], self._embedder, act)
        parallel = self._sample(
            [TranslationPair(key[0], to, homes[key], text) for key, to, text in abroad if key in homes]
        )
        if self._embedder and parallel:
            act = _in_thread(tables.of_similarity, parallel, self._embed)
            yield _item("similarity", parallel, self._embedder, act)
        if options.comet and (queries := self._translations(earlier)):
            act = functools.partial(tables.of_translations, queries, options.comet)
            yield _item("translation", queries, options.comet, act)

    def _sets(self, earlier: Upstream) -> dict[str, list[str]]:
        """One query for each outcome. Its other eight would make a topic of their own, and chance would look remote."""
        sources = {text.tags["code"]: text.source for text in reversed(CuCuUpstream(earlier).queries)}
        found = {
            "Questions": [source.original for source in sources.values()],
            "Their outcomes": [source.outcome.text for source in sources.values() if source.outcome.text],
        }
        return {name: texts for name, texts in found.items() if len(texts) >= topic_divergence.FEWEST_TEXTS}

    def _translations(self, earlier: Upstream) -> list[TranslationPair]:
        return self._sample(
            [
                TranslationPair(item.cluster_id, item.data.target, item.data.source.original, output["question"])
                for item, output, *_ in earlier.done(TRANSLATION)
            ]
        )

    def _sample(self, pairs: Sequence[TranslationPair]) -> list[TranslationPair]:
        shuffled = sorted(pairs, key=lambda pair: join_hash(str(self._seed), *pair))
        found = tables.grouped(shuffled, lambda pair: pair.language)
        return [pair for target in self._options.targets for pair in found.get(target, ())[:_SAMPLE]]

    def _notes(self, earlier: Upstream) -> list[str]:
        options, upstream = self._options, CuCuUpstream(earlier)
        few = self._reference and not upstream.queries_to_come() and not self._sets(earlier)
        absent = (
            not readability.is_installed() and "readability (install the 'readability' extra)",
            not options.reference and "topic divergence (set reference and embedder)",
            few and f"topic divergence (it needs {topic_divergence.FEWEST_TEXTS} outcomes with a query)",
            options.targets and not options.embedder and "cross-lingual similarity (set embedder)",
            options.targets and not options.comet and "translation quality (set comet)",
        )
        said = "; ".join(part for part in absent if isinstance(part, str))
        notes = [f"Not measured: {said}. Adding one later repeats no model call."] if said else []
        tongue, some = language(options.language or ""), self._reference[:50]
        if 2 * sum(is_in(text, tongue) for text in some) < len(some):
            notes.append(f"Most of the reference is not in {tongue.name}, so language alone may separate the topics.")
        return notes


def _item(name: str, texts: Sequence[Sequence[str]], by: Any, act: Callable[[], Awaitable[list[ReportTable]]]) -> Case:
    return Case(
        id=name,
        data=ValidationCase(name, act),
        fingerprint=digest(name, by, [join_hash(*own) for own in texts]),
    )


def _in_thread(work: Callable[..., list[ReportTable]], *arguments: Any) -> Callable[[], Awaitable[list[ReportTable]]]:
    def alone() -> list[ReportTable]:
        with _ALONE:
            return work(*arguments)

    return functools.partial(asyncio.to_thread, alone)


async def measure(scene: Scene) -> None:
    # Through JSON text, in which a figure that is not a number becomes null.
    scene.output["exhibits"] = [json.loads(table.model_dump_json()) for table in await scene.data.act()]
