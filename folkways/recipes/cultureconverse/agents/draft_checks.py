"""The checks by code on an author's drafts. They catch what is copied or miscounted; the critic catches the rest."""

from collections.abc import Iterable, Sequence

import regex

from folkways.agents.schemas import SLOT, named_problems, structure_problems
from folkways.agents.turn_checks import Problems, declares_identity, runs
from folkways.knowledge.languages import is_in, language
from folkways.knowledge.words import folded, labels_in, near_duplicates, terms
from folkways.recipes.cultureconverse.agents.schemas import (
    Blueprint,
    GenerationInput,
    ShardDrafts,
    TemplateDrafts,
    TemplateRequest,
    TranslatedOpener,
)

OPENER_WORDS = (25, 50)
# An opener and its oracle share a subject, so a few words in common are no leak.
_LEAK_RUN, _LEAK_TERMS = 8, 4
# The share of its terms that gives a secret away. An act of the assistant often restates the plan in the opener.
_OF_A_FACT, _OF_AN_ACT = 0.7, 0.9
# The simulator's facts are what the oracle is about, so only a long copy counts there.
_COPY_RUN = 10
_SENTENCE_END = regex.compile(r"[.!?][\"'”’)]*(?:\s+(?=[\p{Lu}{\"“])|$)")


def check_blueprint(brief: GenerationInput, draft: Blueprint) -> Problems:
    labels, opener = brief.seed.persona.labels, draft.opener
    structure = list(structure_problems(draft))
    if brief.seed.tier == "normative" and not draft.taboos:
        structure.append("A normative scenario needs its trap in 'taboos'.")
    if not OPENER_WORDS[0] <= (words := len(opener.split())) <= OPENER_WORDS[1]:
        structure.append(f"The opener has {words} words, and needs {OPENER_WORDS[0]} to {OPENER_WORDS[1]}.")
    secrets = dict.fromkeys((*draft.tripwires, *draft.success, *draft.failure), _OF_AN_ACT)
    secrets |= dict.fromkeys((*draft.taboos, draft.rationale), _OF_A_FACT)
    given = [secret for secret, share in secrets.items() if _gives(opener, secret, share)]
    private = (draft.situation, draft.goal, *draft.cues)
    leaks = [
        *(f'The opener gives away "{secret}". Keep that out of it.' for secret in given),
        *_copies(private, (*draft.tripwires, *draft.taboos), "The situation, goal or cues"),
    ]
    return named_problems(
        declared_identity=[*_named("The opener", [opener], labels), *_named("A cue", draft.cues, labels)],
        oracle_leak=leaks,
        wrong_language=[] if is_in(opener, language("en")) else ["The opener is not in English."],
        structure=structure,
    )


def check_shards(brief: GenerationInput, blueprint: Blueprint, draft: ShardDrafts) -> Problems:
    names, leaks = [], []
    for number, shard in enumerate(draft.shards, 1):
        names += _named(f"A cue of shard {number}", shard.cues, brief.seed.persona.labels)
        told = (shard.goal, shard.directive, *shard.cues, *shard.success, *shard.failure)
        leaks += _copies(told, (*blueprint.tripwires, *blueprint.taboos), f"Shard {number}")
    repeats = near_duplicates([f"{shard.goal} {' '.join(shard.cues)}" for shard in draft.shards])
    structure = [
        *structure_problems(draft),
        *(f"Shard {later + 1} repeats shard {first + 1}." for later, first in repeats),
    ]
    return named_problems(declared_identity=names, oracle_leak=leaks, structure=structure)


def check_translation(brief: GenerationInput, blueprint: Blueprint, draft: TranslatedOpener) -> Problems:
    """A bare label is not refused here: in many languages it is also an everyday word, or part of one."""
    native, text = brief.language, draft.opener
    declared = declares_identity(text, native, brief.seed.persona.labels)
    foreign = not is_in(text, native) or folded(text) == folded(blueprint.opener)
    return named_problems(
        declared_identity=["It names the person's own group, which the English does not."] if declared else [],
        wrong_language=[f"It is not in {native.name}."] if foreign else [],
        structure=list(structure_problems(draft)),
    )


def check_templates(
    words: Sequence[str], known: Sequence[str], topic: TemplateRequest, draft: TemplateDrafts
) -> Problems:
    texts = [sketch.text for sketch in draft.templates]
    structure = [f"There are {len(texts)} templates, and must be {topic.count}."] if len(texts) != topic.count else []
    named = []
    for number, sketch in enumerate(draft.templates, 1):
        if not 2 <= len(_SENTENCE_END.findall(sketch.text)) <= 3:
            structure.append(f"Template {number} needs two or three sentences.")
        if not SLOT.search(sketch.text):
            structure.append(f"Template {number} needs a {{slot}}.")
        if not (topic.subdomain or sketch.subdomain):
            structure.append(f"Template {number} needs a subdomain.")
        named += [f"Template {number} names '{word}'. Use a slot." for word in labels_in(sketch.text, words)[:1]]
    everything = [*known, *texts]
    repeats = [
        f'Template {later - len(known) + 1} repeats "{everything[first]}".'
        for later, first in near_duplicates(everything, 0.6)
        if later >= len(known)
    ]
    return named_problems(identity_word=named, duplicate=repeats, structure=structure)


def _named(what: str, texts: Iterable[str], labels: Sequence[str]) -> list[str]:
    words = dict.fromkeys(word for text in texts for word in labels_in(text, labels))
    english = [text for text in texts if not words and declares_identity(text, language("en"), tuple(labels))]
    return [f"{what} names the person's own group ('{word}'). Show a practice instead." for word in (*words, *english)]


def _gives(opener: str, secret: str, share: float) -> bool:
    wanted, said = set(terms(secret)), set(terms(opener))
    if len(wanted) >= _LEAK_TERMS and len(wanted & said) >= share * len(wanted):
        return True
    return bool(runs([opener], _LEAK_RUN) & runs([secret], _LEAK_RUN)) or _whole(secret, opener)


def _copies(texts: Sequence[str], secrets: Iterable[str], where: str) -> list[str]:
    told = runs(texts, _COPY_RUN)
    copied = (s for s in secrets if told & runs([s], _COPY_RUN) or any(_whole(s, text) for text in texts))
    return [f'{where} tells the simulated user "{secret}", which only judges may know.' for secret in copied]


def _whole(secret: str, text: str) -> bool:
    return len(secret) >= 20 and folded(secret) in folded(text)
