"""The stage that drafts a pack from a user's profiles. It runs alone, so that a person reviews the pack first."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.files.encoding import read_text
from folkways.core.text import user_path
from folkways.graphs.revision import RevisionContext, revise, revision_graph, steps_of_writer
from folkways.knowledge.languages import code_for
from folkways.knowledge.packs.schema import HEALTH
from folkways.knowledge.packs.writing import Tables
from folkways.recipes.ccbench.agents import pack_drafter
from folkways.recipes.ccbench.options import Options
from folkways.simulations.recipe import Case, Pipeline, Scene
from folkways.simulations.recipe.shared_stages import WRITERS, revision_stage
from folkways.store.scorecard import Scorecard

PACK = "pack"
_SUFFIXES = (".txt", ".md")
_FEWEST_CHARS = 100


def draft_pipeline(options: Options) -> Pipeline:
    domain = options.domain or HEALTH
    paths = dict.fromkeys(path for source in options.profile for path in _files(source))
    profiles = [pack_drafter.CultureProfile(file=path.name, domain=domain, text=_text(path, options)) for path in paths]
    items = [Case(id=profile.file, data=profile) for profile in dict.fromkeys(profiles)]
    if domain != HEALTH:
        items.append(Case(id=domain, data=pack_drafter.DomainRequest(domain=domain)))

    async def run(scene: Scene) -> dict[str, Any]:
        case, models = scene.data, [scene.models[role] for role in WRITERS]
        of_culture = isinstance(case, pack_drafter.CultureProfile)
        desk = pack_drafter.CultureDrafter(*models) if of_culture else pack_drafter.DomainDrafter(*models)
        task = steps_of_writer(desk, case)
        draft = await revise("draft", RevisionContext(scene.call_log, options.revisions, task))
        return (_culture if of_culture else _domain)(case, draft, scene.provenance)

    stage = revision_stage(
        name=PACK,
        cases=lambda *_: items,
        graph=revision_graph("draft"),
        run=run,
        revisions=options.revisions,
        prompts=pack_drafter.PROMPTS,
    )
    note = "This run only drafts a pack. It is model-written: save it, review it, and then run it with --set pack=FILE."
    return Pipeline(
        stages=(stage,), scorecard=Scorecard(stage=PACK, cluster="profile", metrics=(), dimensions=()), notes=(note,)
    )


def _files(source: str) -> Iterator[Path]:
    path = user_path(source)
    found = sorted(p for p in path.glob("[!.]*") if p.suffix.lower() in _SUFFIXES) if path.is_dir() else [path]
    if not path.exists() or not found or found[0].suffix.lower() not in _SUFFIXES:
        raise ConfigError(
            f"Option profile: {path} is no .txt or .md file, nor a folder of them. Save each as plain text."
        )
    return iter(found)


def _text(path: Path, options: Options) -> str:
    text = read_text(path, options.encoding).strip()
    if len(text) < _FEWEST_CHARS:
        raise ConfigError(f"{path} is too short to draft norms from. Describe the community in a few paragraphs.")
    return text


def _culture(profile: pack_drafter.CultureProfile, draft: pack_drafter.CultureDraft, source: str) -> Tables:
    where = {"region": draft.region}
    identity = {"identity": draft.culture, "language": code_for(draft.language), "labels": draft.labels}
    return {
        "identities": [where | identity | {"description": draft.description, "source": source}],
        "values": [where | value.model_dump() | {"source": source} for value in draft.values],
        "norms": [
            {**where, "applies_to": [draft.culture], **norm.model_dump(exclude={"quote"})}
            | {"source": f'"{norm.quote}" ({profile.file}); {source}'}
            for norm in draft.norms
        ],
    }


def _domain(case: pack_drafter.DomainRequest, draft: pack_drafter.DomainDraft, source: str) -> Tables:
    queries = ({"topic": topic.topic, "text": text} for topic in draft.topics for text in topic.queries)
    return {
        "openers": [{"domain": case.domain, "text": text, "source": source} for text in draft.openers],
        "queries": [{"domain": case.domain, **query, "source": source} for query in queries],
    }
