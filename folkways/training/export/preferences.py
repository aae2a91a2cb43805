"""The run in which stored dialogues are branched into preference pairs. It is kept inside theirs, and resumes."""

import functools
import json
import logging
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import IO, Any

from folkways.agents import prompting
from folkways.core.errors import ConfigError
from folkways.core.files.tables import FileOptions
from folkways.core.hashing import digest
from folkways.core.records import ASSISTANT, JUDGE
from folkways.core.text import count, printable, to_json
from folkways.core.validation import validate
from folkways.models.client import SamplingDefaults
from folkways.models.spec import ModelSpec
from folkways.models.variables import names_in
from folkways.recipes.cultureconverse.preferences import judge as referee
from folkways.recipes.cultureconverse.preferences.graph import branching_graph
from folkways.simulations.config import ResolvedConfig, load_config
from folkways.simulations.recipe.export import ExportSpec, ScoredEpisode
from folkways.simulations.recipe.types import Item, Pipeline, Recipe, Stage
from folkways.store.reader import RunReader
from folkways.store.scorecard import Scorecard
from folkways.training.export.filters import ExportOptions

log = logging.getLogger("folkways")

FOLDER, STAGE, GOLD = "branches", "branch", "gold"
_NOTE = "These are branches of the dialogues in the folder above. Each accepted one is a model-written preference pair."
_CALLS = {GOLD: (1, 1), JUDGE: (4, 4)}


@dataclass(frozen=True, slots=True)
class _DiskBackedCase:
    """A dialogue that waits in a file, since a large run's do not all fit in memory."""

    file: IO[bytes]
    offset: int

    def model_dump(self, **_: Any) -> dict[str, Any]:
        self.file.seek(self.offset)
        return dict(json.loads(self.file.readline()))


def item_for(sample: ScoredEpisode, spool: IO[bytes]) -> Item:
    said, offset = [turn.model_dump(mode="json") for turn in sample.turns], spool.tell()
    spool.write(to_json(sample.case | {"dialogue": said}).encode() + b"\n")
    tags = sample.tags | {"episode": sample.id, "answerer": sample.assistant or ""}
    return Item(
        f"{sample.case_id}/{sample.id[:8]}",
        _DiskBackedCase(spool, offset),
        sample.cluster,
        tags,
        digest(sample.id, said),
    )


def config_for(
    reader: RunReader,
    spec: ExportSpec,
    items: Sequence[Item],
    judge: str,
    options: ExportOptions,
    given: Mapping[str, Any],
) -> ResolvedConfig:
    """`given` are a config's keys, for the models and the pace."""
    from folkways.recipes.cultureconverse.preferences.stage import _play

    stage = Stage(
        name=STAGE,
        cases=lambda earlier: items,
        graph=branching_graph(),
        play=functools.partial(_play, spec),
        roles=(GOLD, JUDGE),
        calls=lambda case: _CALLS,
        prompts=prompting.hashes("gold", *referee.PROMPTS),
    )
    card = Scorecard(stage=STAGE, cluster="scenario", metrics=(), dimensions=reader.manifest.scorecard.dimensions)
    recipe = Recipe(
        FOLDER,
        FileOptions,
        {GOLD: SamplingDefaults(), JUDGE: SamplingDefaults(0.0, 4096)},
        lambda *_: Pipeline((stage,), card, (_NOTE,)),
    )
    assistants = reader.manifest.stages[spec.stage]["assistants"]
    first = min(assistants, key=lambda label: "control" in assistants[label])
    roles = dict(given.get("roles") or {})
    for role, was in ((GOLD, (ASSISTANT, first)), (JUDGE, (JUDGE, judge))):
        named = roles.get(role, given.get("model"))
        model = _recalled(role, reader.manifest.member(*was).spec) if named is None else named
        if isinstance(named, str) and named.startswith("openai:"):
            model = {"model": named, "key_env": options.key_env}
        roles[role] = {"prices": options.prices, **(model if isinstance(model, dict) else {"model": model})}
    config = load_config(recipe, {**given, "model": None, "roles": roles, "out": reader.folder / FOLDER}, flags=True)
    gold, referees = (config.settings.roles[role] for role in (GOLD, JUDGE))
    log.info(
        "Branching %s, at up to 5 calls each. The gold assistant is %s, and the judge is %s.",
        *(count(len(items), "dialogue"), gold.model, referees.model),
    )
    if gold.name == referees.name:
        log.warning("The judge is the gold assistant's own model, and may favour it. Name another with --role.")
    return config


def _recalled(role: str, stored: dict[str, Any]) -> dict[str, Any]:
    """A folder may be someone else's, so it never chooses a secret to send, a path to open or code to run."""
    model, fix = str(stored.get("model")), f"Name it or another: --role {role}=SPEC"
    if stored.get("key_env"):
        needs, fix = "takes a key", f"{fix} --set key_env=NAME"
    elif not model.startswith(("openai:", "local:")):
        needs = "runs code"
    elif names_in([model, stored.get("extra_body")]):
        needs = "reads the environment"
    elif model.startswith("local:") and not _is_hub_id(model.removeprefix("local:")):
        needs = "opens a path"
    else:
        spec = validate(ModelSpec, stored, lambda _: "manifest.json")
        return spec.model_dump(exclude_defaults=True, exclude={"control"})
    raise ConfigError(
        f"Preference pairs need a model as the {role}. The run's own, {printable(model)}, {needs}, "
        f"which a folder may not choose. {fix}"
    )


def _is_hub_id(name: str) -> bool:
    """A folder of the same name would be loaded in its place."""
    return bool(re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)?", name)) and not os.path.lexists(name)
