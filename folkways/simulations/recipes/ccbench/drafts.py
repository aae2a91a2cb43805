"""The stage that drafts a pack from a user's profiles. It runs alone, so that a person reviews the pack first."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from folkways.agents.ccbench import drafting
from folkways.errors import ConfigError
from folkways.eval.scorecard import Scorecard
from folkways.graphs.revision import Errand, revise, revision_graph, task_at
from folkways.knowledge.files.decoding import read_text
from folkways.knowledge.languages import code_for
from folkways.knowledge.packs.entries import HEALTH
from folkways.knowledge.packs.writing import Tables
from folkways.simulations.recipe import Design, Item, Scene
from folkways.simulations.recipes.ccbench.options import Options
from folkways.simulations.stages import WRITERS, revising
from folkways.text import user_path

PACK = "pack"
_SUFFIXES = (".txt", ".md")
_FEWEST_CHARS = 100


def draft_design(options: Options) -> Design:
    domain = options.domain or HEALTH
    paths = dict.fromkeys(path for source in options.profile for path in _files(source))
    profiles = [drafting.Profile(file=path.name, domain=domain, text=_text(path, options)) for path in paths]
    items = [Item(profile.file, profile, profile.file) for profile in dict.fromkeys(profiles)]
    if domain != HEALTH:
        items.append(Item(domain, drafting.Domain(domain=domain), domain))

    async def play(scene: Scene) -> dict[str, Any]:
        case, voices = scene.case, [scene.voices[role] for role in WRITERS]
        of_culture = isinstance(case, drafting.Profile)
        desk = drafting.CultureDrafter(*voices) if of_culture else drafting.DomainDrafter(*voices)
        task = task_at(desk, case)
        draft = await revise("draft", Errand(scene.tape, options.revisions, task))
        return (_culture if of_culture else _domain)(case, draft, scene.provenance)

    stage = revising(PACK, revision_graph("draft"), lambda earlier: items, play, options.revisions, drafting.PROMPTS)
    note = "This run only drafts a pack. It is model-written: save it, review it, and then run it with --set pack=FILE."
    return Design((stage,), Scorecard(stage=PACK, cluster="profile", metrics=(), dimensions=()), (note,))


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


def _culture(profile: drafting.Profile, draft: drafting.CultureDraft, source: str) -> Tables:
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


def _domain(case: drafting.Domain, draft: drafting.DomainDraft, source: str) -> Tables:
    queries = ({"topic": topic.topic, "text": text} for topic in draft.topics for text in topic.queries)
    return {
        "openers": [{"domain": case.domain, "text": text, "source": source} for text in draft.openers],
        "queries": [{"domain": case.domain, **query, "source": source} for query in queries],
    }
