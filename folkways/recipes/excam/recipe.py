"""ExCAM on a file of pairs. Where the file has gold scores, the report says how well the judge agrees with them."""

import functools
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from folkways.core.errors import ConfigError
from folkways.core.files.headers import ColumnSpec, TableRow
from folkways.core.files.tables import FileOptions, read_table
from folkways.core.hashing import join_hash
from folkways.core.records import JUDGE
from folkways.core.text import number, user_path
from folkways.core.validation import Names
from folkways.knowledge.sampling import stratified
from folkways.models.client import SamplingDefaults
from folkways.recipes.excam import judge
from folkways.recipes.excam.error_report import MOST_ERRORS, Exchange
from folkways.recipes.excam.metrics import BASELINES, METRICS, ROLE
from folkways.recipes.excam.scorer import EXCAM
from folkways.simulations.recipe import Case, Pipeline, Recipe, Scene, Score, Scorer
from folkways.simulations.recipe.shared_stages import score_only_stage
from folkways.store.scorecard import Metric, Scorecard

STAGE = "exchange"
_COLUMNS = ColumnSpec(("instruction", "output"), ("id", "source", "group", "gold"))
_ASK = {"binary": judge.say_whether, "count": judge.count_errors}


class Options(FileOptions):
    pairs: Annotated[Names, Field(min_length=1)]
    baselines: bool = False


def build(options: Options, seed: int, limit: int | None) -> Pipeline:
    rows = [row for source in options.pairs for row in read_table(user_path(source), _COLUMNS, options)]
    if not rows:
        raise ConfigError(f"{', '.join(options.pairs)} holds no pair. Put one in each row.")
    items = stratified(list(_items(rows)), _strata, seed, limit)
    baselines = [_baseline(name) for name in BASELINES if options.baselines]
    stage = score_only_stage(STAGE, items, (EXCAM.scorer(ROLE, 1), *baselines))
    shared: dict[str, Any] = {
        "stage": STAGE,
        "cluster": "question",
        "dimensions": ("source",) * any("source" in item.tags for item in items),
    }
    prompted = (
        Metric(name="binary", title="Baseline: minus 1 for an error", low=-1, high=0, headline=True),
        Metric(name="count", title="Baseline: minus the errors", low=-MOST_ERRORS, high=0, headline=True),
    )
    others = (Scorecard(title="Prompting baselines", metrics=prompted, **shared),) if baselines else ()
    return Pipeline(
        stages=(stage,),
        scorecard=Scorecard(title=EXCAM.title, role=ROLE, metrics=METRICS, others=others, **shared),
    )


def _items(rows: list[TableRow]) -> Iterator[Case]:
    places: dict[str, str] = {}
    copies: Counter[str] = Counter()
    for row in rows:
        texts = {name: row.text(name) for name in Exchange.model_fields}
        for name in (name for name, text in texts.items() if not text):
            raise ConfigError(f"{row.place}: '{name}' is empty. Fill it in, or remove the row.")
        # From the text and not the row's number, so that adding a row changes no other's id.
        copies[own := f"p-{join_hash(*texts.values())[:10]}"] += 1
        name = row.text("id") or own + f"-{copies[own]}" * (copies[own] > 1)
        if name in places:
            raise ConfigError(f"{row.place}: the id '{name}' is also at {places[name]}. Give each row its own.")
        places[name] = row.place
        tags = {"source": row.text("source") or "(none)"} if "source" in row.columns else {}
        tags |= {"gold": _gold(row)} if "gold" in row.values else {}
        yield Case(
            id=name, data=Exchange(**texts), cluster=row.text("group") or join_hash(texts["instruction"]), tags=tags
        )


def _gold(row: TableRow) -> str:
    if (value := number(row.text("gold"))) is None or value > 0:
        raise ConfigError(
            f"{row.place}: 'gold' should be 0 for no error, or negative: -1 for a minor one, -5 for a major."
        )
    return repr(value)


def _strata(item: Case) -> tuple[str, ...]:
    return (f"{item.tags.get('source')}/{float(item.tags.get('gold', 0)) < 0}",)


def _baseline(name: str) -> Scorer:
    return Scorer(name=name, version=judge.version(name), metrics=(name,), score=functools.partial(_prompted, name))


async def _prompted(name: str, scene: Scene) -> Score:
    client, pair = scene.models[JUDGE], scene.data
    return Score({name: await _ASK[name](client, pair)}, {"produced_by": await judge.produced_by(client)})


RECIPE = Recipe(
    options=Options,
    sampling={JUDGE: SamplingDefaults(0.0, 2048)},
    build=build,
    token_estimates={"excam": (500, 100), JUDGE: (300, 20)},
)
