"""The run in which stored dialogues are branched into preference pairs. It is kept inside theirs, and resumes."""

import dataclasses
import json
import logging
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import IO, Any

from folkways.core.errors import ConfigError
from folkways.core.files.tables import FileOptions
from folkways.core.hashing import digest
from folkways.core.records import ASSISTANT, JUDGE
from folkways.core.text import count, printable, to_json
from folkways.core.validation import validate
from folkways.models.client import SamplingDefaults
from folkways.models.spec import ModelSpec
from folkways.models.variables import names_in
from folkways.simulations.config import ResolvedConfig, load_config
from folkways.simulations.recipe import Case, Pipeline, Recipe, Stage
from folkways.simulations.recipe.export import GOLD, ExportSpec, ScoredEpisode
from folkways.store.reader import RunReader
from folkways.store.scorecard import Scorecard
from folkways.training.export.filters import ExportOptions

log = logging.getLogger("folkways")

FOLDER = "branches"
_NOTE = "These are branches of the dialogues in the folder above. Each accepted one is a model-written preference pair."


@dataclass(frozen=True, slots=True)
class _DiskBackedCase:
    """A dialogue that waits in a file, since a large run's do not all fit in memory."""

    file: IO[bytes]
    offset: int

    def model_dump(self, **_: Any) -> dict[str, Any]:
        self.file.seek(self.offset)
        return dict(json.loads(self.file.readline()))


def item_for(sample: ScoredEpisode, spool: IO[bytes]) -> Case:
    said, offset = [turn.model_dump(mode="json") for turn in sample.turns], spool.tell()
    spool.write(to_json(sample.data | {"dialogue": said}).encode() + b"\n")
    tags = sample.tags | {"episode": sample.id, "answerer": sample.assistant or ""}
    return Case(
        id=f"{sample.case_id}/{sample.id[:8]}",
        data=_DiskBackedCase(spool, offset),
        cluster=sample.cluster,
        tags=tags,
        fingerprint=digest(sample.id, said),
    )


def config_for(
    reader: RunReader,
    spec: ExportSpec,
    stage: Stage,
    items: Sequence[Case],
    judge: str,
    options: ExportOptions,
    given: Mapping[str, Any],
) -> ResolvedConfig:
    """`given` are a config's keys, for the models and the pace."""
    scored = reader.manifest.scorecard
    card = Scorecard(stage=stage.name, cluster=scored.cluster, metrics=(), dimensions=scored.dimensions)
    pipeline = Pipeline(stages=[dataclasses.replace(stage, cases=lambda *_: items)], scorecard=card, notes=[_NOTE])
    sampling = {GOLD: SamplingDefaults(), JUDGE: SamplingDefaults(0.0, 4096)}
    recipe = Recipe(name=FOLDER, options=FileOptions, sampling=sampling, build=lambda *_: pipeline)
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
