"""The assistants of one or more runs, lined up for comparing; or the reason why they cannot be."""

import contextlib
import functools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from folkways.core.errors import ConfigError, suggest
from folkways.core.hashing import digest
from folkways.core.text import count
from folkways.eval.score_tables import gather_scores, load_score_tables, with_lengths
from folkways.eval.stats.multi_model import MultiModelComparison
from folkways.eval.stats.score_table import on_shared_cases
from folkways.simulations.superseded import differences
from folkways.store.manifest import Manifest
from folkways.store.reader import RunReader, open_reader
from folkways.store.scorecard import Metric, Scorecard

_CASES = """
SELECT p.case_id, min(e.case_hash) FROM stored.planned AS p LEFT JOIN stored.latest_episodes AS e USING (id)
WHERE p.stage = ? GROUP BY 1"""


@dataclass(frozen=True)
class ComparedAssistant:
    reader: RunReader
    # In its run.
    label: str
    stage: str

    @property
    def identity(self) -> dict[str, object]:
        found: dict[str, object] = self.reader.manifest.stages[self.stage]["assistants"][self.label]
        return found


@dataclass(frozen=True)
class ComparisonGroup:
    """Assistants that met the same simulator on the same cases."""

    card: Scorecard
    # By their names in the comparison.
    entrants: Mapping[str, ComparedAssistant]

    @property
    def readers(self) -> list[RunReader]:
        return list({id(entrant.reader): entrant.reader for entrant in self.entrants.values()}.values())

    @functools.cached_property
    def judges(self) -> list[str]:
        """Those that are the same, with the same rubrics, in all of its runs."""
        first, *others = (reader.manifest.judges_of(self.card) for reader in self.readers)
        return [label for label, keys in first.items() if all(other.get(label) == keys for other in others)]

    @property
    def simulator(self) -> str | None:
        stages = self.readers[0].manifest.stages.values()
        return next((stage["models"]["user"]["label"] for stage in stages if "user" in stage["models"]), None)

    def contest(self, judge: str, *, lengths: bool = False) -> MultiModelComparison:
        sheets = {}
        for name, entrant in self.entrants.items():
            sheet = load_score_tables(entrant.reader, self.card, judge, entrant.label)[0]
            sheets[name] = with_lengths(entrant.reader, sheet, self.card.stage, entrant.label) if lengths else sheet
        return MultiModelComparison(
            self.card, dict(zip(sheets, on_shared_cases(list(sheets.values()), self.card), strict=True))
        )


@contextlib.contextmanager
def align_assistants(
    folders: Sequence[Path], metric: str | None, wanted: Sequence[str], *, gated: bool
) -> Iterator[tuple[Metric, ComparisonGroup, list[ComparisonGroup]]]:
    """The field to compare, and the same assistants under each other simulator that is stored."""
    for folder in (folder for folder, times in Counter(f.resolve() for f in folders).items() if times > 1):
        raise ConfigError(f"{folder} is given twice. To compare the assistants of one run, give it once.")
    with contextlib.ExitStack() as stack:
        readers = [stack.enter_context(open_reader(folder)) for folder in folders]
        card, chosen = _card(readers, metric)
        settings: dict[str, list[RunReader]] = {}
        for reader in readers:
            settings.setdefault(digest(reader.manifest.conditions(card.stage)), []).append(reader)
        own, *others = settings.values()
        field = _field(card, own, wanted)
        # A gate on the first runs alone would pass over the others.
        again = [(not gated and _again(field, runs)) or _refuse(card, own[0], runs[0]) for runs in others]
        for setting in own[0].manifest.earlier if len(own) == 1 else ():
            before = own[0].manifest.model_copy(update=dict(setting)).conditions(card.stage)
            if before and digest(before) not in settings:
                found = _again(field, [stack.enter_context(open_reader(own[0].folder, setting=setting))])
                again += [found] if found else []
        for reader in (reader for each in (field, *again) for reader in each.readers):
            gather_scores(reader)
        yield chosen, field, again


def field_of(reader: RunReader) -> tuple[Metric, ComparisonGroup] | None:
    """One run's own assistants, if it scores several."""
    if not _metrics(reader.manifest):
        return None
    card, metric = _card([reader], None)
    field = _field(card, [reader], ())
    return (metric, field) if len(field.entrants) > 1 else None


def _card(readers: Sequence[RunReader], name: str | None) -> tuple[Scorecard, Metric]:
    first = readers[0]
    for other in (other for other in readers if other.manifest.recipe != first.manifest.recipe):
        raise ConfigError(
            f"{first.folder} is a run of {first.manifest.recipe}, and {other.folder} of {other.manifest.recipe}, so "
            "their cases differ. Compare runs of one recipe."
        )
    for reader in readers:
        known = _metrics(reader.manifest)
        if not known:
            raise ConfigError(f"{reader.folder} scores no assistant, so there is nothing to compare.")
        name = name or next(key for key, (card, metric) in known.items() if metric == card.main)
        if name not in known:
            raise ConfigError(
                f"--metric: {reader.folder} has no '{name}' that ranks assistants. {suggest(name, known)}"
            )
    return _metrics(first.manifest)[name or ""]


def _metrics(manifest: Manifest) -> dict[str, tuple[Scorecard, Metric]]:
    cards = (c for c in manifest.scorecard.cards if manifest.judges_of(c) and manifest.stages[c.stage]["assistants"])
    return {metric.name: (card, metric) for card in cards for metric in card.metrics if metric.ranks}


def _field(card: Scorecard, readers: Sequence[RunReader], wanted: Sequence[str]) -> ComparisonGroup:
    for other in readers[1:]:
        _require_same_cases(card, readers[0], other)
    everyone = [
        ComparedAssistant(r, label, card.stage)
        for r in readers
        for label in r.manifest.stages[card.stage]["assistants"]
    ]
    uses = Counter(entrant.label for entrant in everyone)
    named = {e.label if uses[e.label] == 1 else f"{e.label} ({e.reader.folder})": e for e in everyone}
    for name in (name for name in wanted if name not in named and name not in uses):
        raise ConfigError(f"--assistant: there is no '{name}'. {suggest(name, named)}")
    if wanted:
        return ComparisonGroup(card, {name: e for key in wanted for name, e in named.items() if key in (name, e.label)})
    # A control is no candidate, unless there is nothing else to compare.
    real = {name: entrant for name, entrant in named.items() if not entrant.identity.get("control")}
    return ComparisonGroup(card, real if len(real) > 1 else named)


def _again(field: ComparisonGroup, readers: Sequence[RunReader]) -> ComparisonGroup | None:
    """The field's own assistants in other runs, if all of them are there, on the same cases."""
    stage, found, first = field.card.stage, {}, field.readers[0]
    ours, theirs = ([own["options"] for own in r.manifest.conditions(stage).values()] for r in (first, readers[0]))
    # Ids only, since a simulator may have a hand in writing the cases.
    if (
        ours != theirs
        or not field.simulator
        or _cases(field.card, first).keys() != _cases(field.card, readers[0]).keys()
    ):
        return None
    for name, entrant in field.entrants.items():
        having = [r for r in readers if r.manifest.stages[stage]["assistants"].get(entrant.label) == entrant.identity]
        if len(having) != 1 or name != entrant.label:
            return None
        found[name] = ComparedAssistant(having[0], entrant.label, stage)
    new = ComparisonGroup(field.card, found)
    for other in new.readers[1:]:
        _require_same_cases(field.card, new.readers[0], other)
    return new if len(found) > 1 and {r.folder for r in new.readers} == {r.folder for r in readers} else None


def _refuse(card: Scorecard, first: RunReader, other: RunReader) -> ComparisonGroup:
    _require_same_cases(card, first, other)
    stages = {name: first.manifest.stages[name] for name in first.manifest.conditions(card.stage)}
    levelled = {
        name: other.manifest.stages.get(name, {})
        | {key: own[key] for key in ("assistants", "seed", "replicates", "cases")}
        for name, own in stages.items()
        if name in other.manifest.stages
    }
    how = "; ".join(dict.fromkeys(differences(stages, levelled))) or "they have other stages"
    raise ConfigError(
        f"{first.folder} and {other.folder} were not made in the same way: from the first to the second, {how}. That "
        "alone can move scores, so they cannot be paired. Add the assistant to the first run's command, which costs "
        "only its own episodes."
    )


def _cases(card: Scorecard, reader: RunReader) -> dict[str, str | None]:
    return dict(reader.connection.execute(_CASES, [card.stage]).fetchall())


def _require_same_cases(card: Scorecard, first: RunReader, other: RunReader) -> None:
    ours, theirs = _cases(card, first), _cases(card, other)
    changed = {key for key in ours.keys() & theirs.keys() if ours[key] and theirs[key] and ours[key] != theirs[key]}
    kinds = {
        f"only in {first.folder}": ours.keys() - theirs.keys(),
        f"only in {other.folder}": theirs.keys() - ours.keys(),
        "in both, but with other content": changed,
    }
    if found := [f"{count(len(keys), 'case')} {kind}, such as {min(keys)}" for kind, keys in kinds.items() if keys]:
        configs = [r.manifest.config | r.manifest.config["options"] for r in (first, other)]
        keys = [key for key in configs[0] if key not in ("roles", "options", "concurrency", "hashes")]
        why = [f"{k} is {configs[0][k]} and {configs[1].get(k)}" for k in keys if configs[0][k] != configs[1].get(k)]
        cause = f"Their {'; '.join(why)}." if why else "A file was edited, or each run wrote its own cases."
        raise ConfigError(
            f"The cases of {first.folder} and {other.folder} differ, so they cannot be paired: {'; '.join(found)}. "
            f"{cause} Add the assistant to the first run's command, in its folder or a copy of it."
        )
