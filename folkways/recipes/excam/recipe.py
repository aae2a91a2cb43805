"""ExCAM on a file of pairs. Where the file has gold scores, the report says how well the judge agrees with them."""

import functools
from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from folkways.core.errors import ConfigError
from folkways.core.files.headers import ColumnSpec, TableRow
from folkways.core.files.tables import FileOptions, read_table
from folkways.core.hashing import join_hash
from folkways.core.records import JUDGE
from folkways.core.text import parse_number, user_path
from folkways.core.validation import Names
from folkways.knowledge.sampling import stratified
from folkways.recipes.excam import judge
from folkways.recipes.excam.error_report import MOST_ERRORS, Exchange
from folkways.recipes.excam.metrics import METRICS, ROLE
from folkways.recipes.excam.scorer import EXCAM
from folkways.simulations.recipe import (
    Case,
    Metric,
    Pipeline,
    Recipe,
    SamplingDefaults,
    Scene,
    Score,
    Scorecard,
    Scorer,
)
from folkways.simulations.recipe.shared_stages import score_only_stage

_STAGE = "exchange"
_COLUMNS = ColumnSpec(("instruction", "output"), ("id", "source", "group", "gold"))
_BASELINES = (
    Metric(name="binary", title="Baseline: minus 1 for an error", low=-1, high=0, headline=True),
    Metric(name="count", title="Baseline: minus the errors", low=-MOST_ERRORS, high=0, headline=True),
)


class Options(FileOptions):
    """What --set takes for ExCAM.

    Attributes:
        pairs: Files with the columns instruction and output, and optionally id, source, group and gold.
        baselines: Whether the role "judge" is also prompted for a yes or no, and for a count of errors.
    """

    pairs: Annotated[Names, Field(min_length=1)]
    baselines: bool = False


def build(options: Options, seed: int, limit: int | None) -> Pipeline:
    """One stage, in which no model acts and each pair is only scored."""
    rows = [row for source in options.pairs for row in read_table(user_path(source), _COLUMNS, options)]
    if not rows:
        raise ConfigError(f"{', '.join(options.pairs)} holds no pair. Put one in each row.")
    cases = stratified(list(_cases(rows)), _stratum, seed, limit)
    baselines = [_baseline_scorer(metric.name) for metric in _BASELINES] if options.baselines else []
    stage = score_only_stage(_STAGE, cases, (EXCAM.scorer(ROLE, exchanges=1), *baselines))

    dimensions = ("source",) if any("source" in case.tags for case in cases) else ()
    card = functools.partial(Scorecard, stage=_STAGE, cluster="question", dimensions=dimensions)
    others = (card(title="Prompting baselines", metrics=_BASELINES),) if baselines else ()
    return Pipeline(stages=(stage,), scorecard=card(title=EXCAM.title, role=ROLE, metrics=METRICS, others=others))


def _cases(rows: list[TableRow]) -> Iterator[Case]:
    places: dict[str, str] = {}
    copies: Counter[str] = Counter()
    for row in rows:
        texts = {name: row.text(name) for name in Exchange.model_fields}
        if empty := [name for name, text in texts.items() if not text]:
            raise ConfigError(f"{row.place}: '{empty[0]}' is empty. Fill it in, or remove the row.")
        # From the text and not the row's number, so that adding a row changes no other's id.
        text_id = f"p-{join_hash(*texts.values())[:10]}"
        copies[text_id] += 1
        case_id = row.text("id") or (f"{text_id}-{copies[text_id]}" if copies[text_id] > 1 else text_id)
        if case_id in places:
            raise ConfigError(f"{row.place}: the id '{case_id}' is also at {places[case_id]}. Give each row its own.")
        places[case_id] = row.place
        tags = {"source": row.text("source") or "(none)"} if "source" in row.columns else {}
        tags |= {"gold": _gold(row)} if "gold" in row.values else {}
        cluster = row.text("group") or join_hash(texts["instruction"])
        yield Case(id=case_id, data=Exchange(**texts), cluster=cluster, tags=tags)


def _gold(row: TableRow) -> str:
    if (value := parse_number(row.text("gold"))) is None or value > 0:
        raise ConfigError(
            f"{row.place}: 'gold' should be 0 for no error, or negative: -1 for a minor one, -5 for a major."
        )
    return repr(value)


def _stratum(case: Case) -> tuple[str, ...]:
    """Its source, and whether it has an error."""
    return (f"{case.tags.get('source')}/{float(case.tags.get('gold', 0)) < 0}",)


def _baseline_scorer(name: str) -> Scorer:
    async def score(scene: Scene) -> Score:
        client = scene.models[JUDGE]
        value = await judge.baseline_score(client, scene.data, name)
        return Score({name: value}, {"produced_by": await judge.produced_by(client)})

    return Scorer(name=name, version=judge.version(name), metrics=(name,), score=score)


RECIPE = Recipe(
    options=Options,
    sampling={JUDGE: SamplingDefaults(0.0, 2048)},
    build=build,
    token_estimates={ROLE: (500, 100), JUDGE: (300, 20)},
)
