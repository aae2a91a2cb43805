"""The stage that drafts a pack from a user's profiles. It runs alone, so that a person reviews the pack first."""

from collections import Counter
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
from folkways.simulations.recipe import Case, Pipeline, Scene, Scorecard
from folkways.simulations.recipe.shared_stages import revision_stage

PACK = "pack"
_SUFFIXES = (".txt", ".md")
_FEWEST_CHARS = 100


def draft_pipeline(options: Options) -> Pipeline:
    """A case for each profile, and one for the domain unless it is health, whose openers and queries are shipped."""
    domain = options.domain or HEALTH
    paths = dict.fromkeys(path for source in options.profile for path in _files(source))
    profiles = [pack_drafter.CultureProfile(file=path.name, domain=domain, text=_text(path, options)) for path in paths]
    cases, seen = [], Counter[str]()
    for profile in dict.fromkeys(profiles):
        # Two folders can hold files of one name. The number that tells them apart is no part of the episode's id.
        seen[profile.file] += 1
        name = profile.file if seen[profile.file] == 1 else f"{profile.file}~{seen[profile.file]}"
        cases.append(Case(id=name, data=profile, fingerprint=Case(id=profile.file, data=profile).hash))
    if domain != HEALTH:
        cases.append(Case(id=domain, data=pack_drafter.DomainRequest(domain=domain)))

    async def run(scene: Scene) -> dict[str, Any]:
        is_culture = isinstance(scene.data, pack_drafter.CultureProfile)
        drafter = pack_drafter.CultureDrafter if is_culture else pack_drafter.DomainDrafter
        steps = steps_of_writer(drafter(scene.models["author"], scene.models["critic"], scene.data))
        draft = await revise("draft", RevisionContext(scene.call_log, options.revisions, steps))
        return (_culture_tables if is_culture else _domain_tables)(scene.data, draft, scene.provenance)

    stage = revision_stage(
        name=PACK,
        cases=lambda *_: cases,
        graph=revision_graph("draft"),
        run=run,
        revisions=options.revisions,
        prompts=pack_drafter.PROMPTS,
    )
    note = "This run only drafts a pack. It is model-written: save it, review it, and then run it with --set pack=FILE."
    card = Scorecard(stage=PACK, cluster="profile", metrics=(), dimensions=())
    return Pipeline(stages=[stage], scorecard=card, notes=[note])


def _files(source: str) -> list[Path]:
    path = user_path(source)
    candidates = sorted(path.glob("[!.]*")) if path.is_dir() else [path]
    files = [file for file in candidates if file.suffix.lower() in _SUFFIXES]
    if not path.exists() or not files:
        raise ConfigError(
            f"Option profile: {path} is no .txt or .md file, nor a folder of them. Save each as plain text."
        )
    return files


def _text(path: Path, options: Options) -> str:
    text = read_text(path, options.encoding).strip()
    if len(text) < _FEWEST_CHARS:
        raise ConfigError(f"{path} is too short to draft norms from. Describe the community in a few paragraphs.")
    return text


def _culture_tables(profile: pack_drafter.CultureProfile, draft: pack_drafter.CultureDraft, source: str) -> Tables:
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


def _domain_tables(request: pack_drafter.DomainRequest, draft: pack_drafter.DomainDraft, source: str) -> Tables:
    queries = ({"topic": topic.topic, "text": text} for topic in draft.topics for text in topic.queries)
    return {
        "openers": [{"domain": request.domain, "text": text, "source": source} for text in draft.openers],
        "queries": [{"domain": request.domain, **query, "source": source} for query in queries],
    }
