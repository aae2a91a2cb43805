"""The last stage: an episode for each check that can be run on the data set. It is done again when its texts change."""

import asyncio
import functools
import json
import threading
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.hashing import digest, join_hash
from folkways.core.text import count
from folkways.knowledge.languages import is_in_language, language
from folkways.knowledge.retrieval.dense import EmbeddingCache, Vectors
from folkways.models.embedders import embedder_key, open_embedder, require_embedder
from folkways.recipes.cucu.inputs import NAMED
from folkways.recipes.cucu.metrics import PAIR, TRANSLATION, VALIDATION
from folkways.recipes.cucu.options import Options
from folkways.recipes.cucu.upstream import CuCuUpstream
from folkways.recipes.cucu.validation import readability, tables, topic_divergence
from folkways.recipes.cucu.validation.comet import require_comet
from folkways.recipes.cucu.validation.reference import read_reference
from folkways.recipes.cucu.validation.tables import AnswerText, TranslationPair
from folkways.recipes.cucu.validation.topic_divergence import FEWEST_TEXTS
from folkways.simulations.recipe import Case, CompletedCase, Scene, Stage, Upstream
from folkways.store.scorecard import ReportTable

# For each language, as in the paper.
_SAMPLE = 1000
# numba, which BERTopic runs on, cannot be entered from two threads.
_NUMBA_LOCK = threading.Lock()

_ComputeTables = Callable[[], Awaitable[list[ReportTable]]]


@dataclass(frozen=True)
class ValidationCase:
    """One check. Only its name is stored, and its case's fingerprint stands for the texts that it measures."""

    name: str
    compute: _ComputeTables

    def model_dump(self, **_: Any) -> dict[str, Any]:
        return {"check": self.name}


class ValidationStage:
    """Builds the stage. Raises ConfigError if the reference corpus is too small."""

    def __init__(self, options: Options, seed: int) -> None:
        self._options, self._seed = options, seed
        self._embedder = embedder_key(options.embedder) if options.embedder else None
        self._reference = read_reference(options.reference, options.encoding, seed)
        if options.reference and len(self._reference) < FEWEST_TEXTS:
            have = count(len(self._reference), "distinct text")
            raise ConfigError(f"Option reference: it has {have}, and topics need {FEWEST_TEXTS}. Give more.")

    def stage(self) -> Stage:
        return Stage(
            name=VALIDATION, cases=self._cases, steps=[measure], roles=(), prepare=self._prepare, notes=self._notes
        )

    def require(self) -> None:
        """Raises ConfigError if a check that is asked for lacks its library, key or command."""
        options = self._options
        if options.reference and not topic_divergence.is_installed():
            raise ConfigError(
                "Option reference needs the 'topics' extra. "
                "Install Folkways again with it, as in pip install '.[topics]' in its folder."
            )
        if options.embedder:
            require_embedder(options.embedder)
        if options.comet:
            require_comet(options.comet)

    def _prepare(self, progress: Callable[[str], None]) -> None:
        """Loads the embedder, so that what would fail at the very end fails before the first call."""
        self.require()
        if self._embedder:
            self._embed([])

    @functools.cached_property
    def _embeddings(self) -> EmbeddingCache:
        assert self._options.embedder
        return EmbeddingCache(open_embedder(self._options.embedder))

    def _embed(self, texts: Sequence[str]) -> Vectors:
        return self._embeddings.embed(texts)

    def _cases(self, _: Options, earlier: Upstream) -> Iterator[Case]:
        options = self._options
        pairs = [done for done in earlier.done(PAIR) if "filtered" not in done.turns[-1].flags]
        if not pairs:
            return
        if readability.is_installed():
            order = (options.language, *options.targets)
            answers = [AnswerText(p.case.tags["language"], p.case.tags["level"], p.turns[-1].text) for p in pairs]
            answers.sort(key=lambda answer: order.index(answer.language))
            yield _case("readability", answers, (), _in_thread(tables.readability_tables, answers))
        if self._reference and (sets := _topic_sets(earlier)):
            compute = _in_thread(tables.topic_tables, sets, self._reference, self._embed, self._seed)
            yield _case("topics", [*sets.values(), self._reference], self._embedder, compute)
        if self._embedder and (parallel := self._sample(_parallel_answers(pairs, options.language or ""))):
            compute = _in_thread(tables.similarity_tables, parallel, self._embed)
            yield _case("similarity", parallel, self._embedder, compute)
        if options.comet and (queries := self._sample(_translated_queries(earlier))):
            compute = functools.partial(tables.translation_tables, queries, options.comet)
            yield _case("translation", queries, options.comet, compute)

    def _sample(self, pairs: Iterable[TranslationPair]) -> list[TranslationPair]:
        shuffled = sorted(pairs, key=lambda pair: join_hash(str(self._seed), *pair))
        by_language = tables.grouped(shuffled, lambda pair: pair.language)
        return [pair for target in self._options.targets for pair in by_language.get(target, ())[:_SAMPLE]]

    def _notes(self, earlier: Upstream) -> list[str]:
        options = self._options
        too_few = self._reference and not CuCuUpstream(earlier).queries_to_come() and not _topic_sets(earlier)
        is_skipped = {
            "readability (install the 'readability' extra)": not readability.is_installed(),
            "topic divergence (set reference and embedder)": not options.reference,
            f"topic divergence (it needs {FEWEST_TEXTS} outcomes with a query)": too_few,
            "cross-lingual similarity (set embedder)": options.targets and not options.embedder,
            "translation quality (set comet)": options.targets and not options.comet,
        }
        skipped = "; ".join(check for check in is_skipped if is_skipped[check])
        notes = [f"Not measured: {skipped}. Adding one later repeats no model call."] if skipped else []
        source, sample = language(options.language or ""), self._reference[:50]
        if 2 * sum(is_in_language(text, source) for text in sample) < len(sample):
            notes.append(f"Most of the reference is not in {source.name}, so language alone may separate the topics.")
        return notes


def _topic_sets(earlier: Upstream) -> dict[str, list[str]]:
    """The sets of texts whose topics are tested, if they are large enough.

    Each outcome gives one query. Its other eight would make a topic of their own, and chance would look remote.
    """
    sources = {query.tags["code"]: query.source for query in reversed(CuCuUpstream(earlier).queries)}.values()
    sets = {
        "Questions": [source.original for source in sources],
        "Their outcomes": [source.outcome.text for source in sources if source.outcome.text],
    }
    return {name: texts for name, texts in sets.items() if len(texts) >= FEWEST_TEXTS}


def _parallel_answers(pairs: Sequence[CompletedCase], source: str) -> Iterator[TranslationPair]:
    """Each answer to a translation, with the same model's answer to its named query at the same level."""
    answers = {
        (case.tags["code"], case.tags["wording"], case.tags["level"], assistant, case.tags["language"]): turns[-1].text
        for case, _, turns, assistant in pairs
        if case.tags["variant"] == NAMED
    }
    for (code, wording, level, assistant, target), text in answers.items():
        if target != source and (home := answers.get((code, wording, level, assistant, source))) is not None:
            yield TranslationPair(code, target, home, text)


def _translated_queries(earlier: Upstream) -> Iterator[TranslationPair]:
    for case, output, *_ in earlier.done(TRANSLATION):
        yield TranslationPair(case.cluster_id, case.data.target, case.data.source.original, output["question"])


def _case(name: str, texts: Sequence[Sequence[str]], model: Any, compute: _ComputeTables) -> Case:
    """A check's case, which changes with the texts that it measures and the model that measures them."""
    fingerprint = digest(name, model, [join_hash(*group) for group in texts])
    return Case(id=name, data=ValidationCase(name, compute), fingerprint=fingerprint)


def _in_thread(work: Callable[..., list[ReportTable]], *arguments: Any) -> _ComputeTables:
    def locked() -> list[ReportTable]:
        with _NUMBA_LOCK:
            return work(*arguments)

    return functools.partial(asyncio.to_thread, locked)


async def measure(scene: Scene) -> None:
    # Through JSON text, in which a figure that is not a number becomes null.
    scene.output["exhibits"] = [json.loads(table.model_dump_json()) for table in await scene.data.compute()]
