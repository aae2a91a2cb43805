"""A run's chats, one at a time, each with its split or the filter that removes it."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from folkways.agents.leak_check import leaks_hidden_text
from folkways.core.errors import ConfigError, suggest
from folkways.core.hashing import join_hash
from folkways.core.records import CODE
from folkways.core.validation import Filter, pairs
from folkways.knowledge.sampling import random_key
from folkways.knowledge.words import folded
from folkways.models.markup import split_reply
from folkways.models.prices import Prices
from folkways.models.replies import finish_of
from folkways.simulations.recipe.export import ExportSpec, ScoredEpisode
from folkways.store.reader import RunReader
from folkways.training.export.episodes import scored_episodes

# In the order in which they are reported.
FILTERS = {
    "unfinished": "pending or failed; the same run command goes on",
    "rejected": "refused by a check of the run",
    "not_chosen": "outside the option where",
    "control": "answered by a control",
    "not_gold": "not a gold dialogue; run with --set mode=gold, or export with --set gold_only=false",
    "flagged": "a turn was cut off or failed a check, or the critic never passed the question or the answer",
    "wrong_language": "the judge found the answer to be in another language",
    "unscored": "a score that min_score needs is missing",
    "low_score": "a score is under min_score",
    "nothing_to_mend": "no score is under min_score, and nothing was violated",
    "hidden_text": "a turn quotes hidden notes, or holds reasoning or a tool call",
    "duplicate": "the same chat as an earlier one",
    "beyond_limit": "outside the sample of --limit",
    "no_failing_turn": "the judge found no reply that fails",
    "truncated": "a reply in the branch hit its token cap",
    "unsignalled": "the gold reply uses something that the user never signalled",
    "not_preferred": "the judge did not prefer the gold reply in both orders",
}
_GOLD = {"gold", "control:oracle"}
_TAGS = "SELECT DISTINCT unnest(map_keys(tags)) FROM stored.plans WHERE stage = ?"
# Earlier releases stored a server's own finish reason, and took any but these two for complete.
_ODD_FINISHES = """SELECT DISTINCT episode_id, finish FROM stored.calls
WHERE role IN ('assistant', 'gold') AND error IS NULL AND finish NOT IN ('stop', 'length', 'content_filter')"""


class ExportOptions(BaseModel):
    """The options of an export."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True)

    # Unset, it is the recipe's.
    min_score: Annotated[float, Field(ge=0, le=10)] | None = None
    gold_only: bool = True
    where: Filter = Field(default_factory=dict)
    judge: str | None = None
    test_share: Annotated[float, Field(ge=0, le=1)] = 0.1
    system: str = ""
    state_level: bool = False
    # For the models of preference pairs.
    key_env: str | None = None
    prices: Annotated[Prices | None, BeforeValidator(pairs)] = None


def meaning_of(name: str) -> str:
    return FILTERS.get(name, "a model gave no usable reply in the branch")


def removals(left_out: Mapping[str, int], earlier: Mapping[str, int]) -> list[tuple[str, str, int]]:
    """Each filter, and each cause for which an earlier stage rejected, with its meaning and its count."""
    own = [(name, meaning_of(name), number) for name, number in left_out.items()]
    return own + [(name, "rejected for this by an earlier stage", number) for name, number in earlier.items()]


def split_of(sample: ScoredEpisode, test_share: float) -> str:
    """From the cluster's name alone, so that it is the same in every format, and in a larger run."""
    return (
        "test" if sample.tags.get("split") == "test" or random_key("export", sample.cluster) < test_share else "train"
    )


def incomplete_in(reader: RunReader) -> set[str]:
    """The episodes with a reply that was not complete, and is not flagged as such."""
    return {episode for episode, word in reader.stream(_ODD_FINISHES, []) if finish_of(word) != "stop"}


def has_markup(sample: ScoredEpisode) -> bool:
    """Whether a reply holds reasoning or a tool call, as one that an earlier release stored can."""
    texts = [turn.text for turn in sample.turns if turn.speaker == "assistant"]
    texts += [sample.output.get("rejected", "")] if sample.output else []
    return any((parts := split_reply(text)).calls_tool or parts.answer != text.strip() for text in texts)


class ExportFilter:
    def __init__(self, reader: RunReader, spec: ExportSpec, options: ExportOptions, *, failures: bool) -> None:
        """With `failures`, it keeps the chats that fall short, and not those that pass."""
        manifest = reader.manifest
        self._reader, self._spec, self._options, self._failures = reader, spec, options, failures
        judges = manifest.judges_of(manifest.scorecard)
        if options.judge and options.judge not in judges:
            raise ConfigError(
                f"Option judge: '{options.judge}' has not judged this run. {suggest(options.judge, judges)}"
            )
        self.judge = options.judge or next(iter(judges), "")
        by_code = (grader.key for grader in manifest.graders if (grader.stage, grader.role) == (spec.stage, CODE))
        self._keys = sorted({*judges.get(self.judge, ()), *by_code})
        self.min_score = spec.min_score if options.min_score is None else options.min_score
        known = ["assistant", *reader.column(_TAGS, [spec.stage])]
        for name in (name for name in options.where if name not in known):
            raise ConfigError(f"Option where: there is no subgroup '{name}'. {suggest(name, known)}")
        self._where = {name: set(map(folded, values)) for name, values in options.where.items()}
        self._incomplete = incomplete_in(reader)

    def __iter__(self) -> Iterator[tuple[ScoredEpisode, str | None]]:
        cluster, seen = None, set[str]()
        for sample in scored_episodes(self._reader, self._spec.stage, self._keys):
            cluster, seen = sample.cluster, seen if sample.cluster == cluster else set()
            if not (fault := self._fault(sample)):
                text = join_hash(*(turn.text for turn in sample.turns))
                fault = "duplicate" if text in seen else None
                seen.add(text)
            yield sample, fault

    def _fault(self, sample: ScoredEpisode) -> str | None:
        spec, facts = self._spec, sample.tags | {"assistant": sample.assistant or ""}
        if any(folded(facts.get(name, "")) not in wanted for name, wanted in self._where.items()):
            return "not_chosen"
        if sample.status != "done":
            return "rejected" if sample.status == "rejected" else "unfinished"
        if any(grant.startswith("control:") and grant not in _GOLD for grant in sample.grants):
            return "control"
        if spec.has_gold and self._options.gold_only and not self._failures and _GOLD.isdisjoint(sample.grants):
            return "not_gold"
        if sample.flags or sample.id in self._incomplete:
            return "flagged"
        if fault := spec.filter(sample) or self._by_score(sample):
            return fault
        if sample.stored_case is None:
            raise ConfigError(f"{self._reader.folder} has lost some of its cases. Restore its data/ from a copy.")
        return (
            "hidden_text" if has_markup(sample) or leaks_hidden_text(sample.turns, spec.hidden(sample.data)) else None
        )

    def _by_score(self, sample: ScoredEpisode) -> str | None:
        known = [score for name in self._spec.metrics if (score := sample.scores.get(name)) is not None]
        is_low, is_whole = any(score < self.min_score for score in known), len(known) == len(self._spec.metrics)
        if self._failures:
            return None if is_low or sample.scores.get("clean") == 0 else "nothing_to_mend" if is_whole else "unscored"
        return "low_score" if is_low else None if is_whole or not self.min_score else "unscored"
