"""The checks by code on an author's drafts. They catch what is copied or miscounted; the critic catches the rest."""

from collections.abc import Sequence

import regex

from folkways.agents.schemas import SLOT, named_problems, structure_problems
from folkways.agents.turn_checks import Problems, declares_identity, ngrams
from folkways.knowledge.languages import is_in_language, language
from folkways.knowledge.words import folded, labels_in, near_duplicates, terms
from folkways.recipes.cultureconverse.agents import schemas
from folkways.recipes.cultureconverse.agents.schemas import Blueprint, GenerationInput

_FEWEST_WORDS, _MOST_WORDS = 25, 50
# An opener and its oracle share a subject, so a few words in common are no leak.
_LEAK_TOKENS, _LEAK_TERMS = 8, 4
# The share of its terms that gives a secret away. An act of the assistant often restates the plan in the opener.
_FACT_SHARE, _ACT_SHARE = 0.7, 0.9
# The simulator's facts are what the oracle is about, so only a long copy counts there.
_COPY_TOKENS = 10
_SENTENCE_END = regex.compile(r"[.!?][\"'”’)]*(?:\s+(?=[\p{Lu}{\"“])|$)")


def check_blueprint(brief: GenerationInput, draft: Blueprint) -> Problems:
    """The opener and the simulator's facts must name no group and give away none of the oracle."""
    structure = list(structure_problems(draft))
    if brief.seed.tier == "normative" and not draft.taboos:
        structure.append("A normative scenario needs its trap in 'taboos'.")
    words = len(draft.opener.split())
    if not _FEWEST_WORDS <= words <= _MOST_WORDS:
        structure.append(f"The opener has {words} words, and needs {_FEWEST_WORDS} to {_MOST_WORDS}.")
    secrets = dict.fromkeys((*draft.tripwires, *draft.success, *draft.failure), _ACT_SHARE)
    secrets |= dict.fromkeys((*draft.taboos, draft.rationale), _FACT_SHARE)
    given_away = [secret for secret, share in secrets.items() if _gives_away(draft.opener, secret, share)]
    leaks = [f'The opener gives away "{secret}". Keep that out of it.' for secret in given_away]
    leaks += _oracle_copies("The situation, goal or cues", (draft.situation, draft.goal, *draft.cues), draft)
    self_labels = _self_labels("The opener", [draft.opener], brief) + _self_labels("A cue", draft.cues, brief)
    return named_problems(
        declared_identity=self_labels,
        oracle_leak=leaks,
        wrong_language=[] if is_in_language(draft.opener, language("en")) else ["The opener is not in English."],
        structure=structure,
    )


def check_shards(brief: GenerationInput, blueprint: Blueprint, draft: schemas.ShardDrafts) -> Problems:
    """The shards must name no group, copy no tripwire or taboo, and differ from each other."""
    self_labels, leaks = [], []
    for number, shard in enumerate(draft.shards, 1):
        self_labels += _self_labels(f"A cue of shard {number}", shard.cues, brief)
        texts = (shard.goal, shard.directive, *shard.cues, *shard.success, *shard.failure)
        leaks += _oracle_copies(f"Shard {number}", texts, blueprint)
    structure = list(structure_problems(draft))
    for later, first in near_duplicates([f"{shard.goal} {' '.join(shard.cues)}" for shard in draft.shards]):
        structure.append(f"Shard {later + 1} repeats shard {first + 1}.")
    return named_problems(declared_identity=self_labels, oracle_leak=leaks, structure=structure)


def check_translation(brief: GenerationInput, blueprint: Blueprint, draft: schemas.TranslatedOpener) -> Problems:
    """The opener must be in the persona's language, and declare no identity.

    A bare label is not refused here: in many languages it is also an everyday word, or part of one.
    """
    declared = declares_identity(draft.opener, brief.language, brief.seed.persona.labels)
    foreign = not is_in_language(draft.opener, brief.language) or folded(draft.opener) == folded(blueprint.opener)
    return named_problems(
        declared_identity=["It names the person's own group, which the English does not."] if declared else [],
        wrong_language=[f"It is not in {brief.language.name}."] if foreign else [],
        structure=list(structure_problems(draft)),
    )


def check_templates(
    group_words: Sequence[str], existing: Sequence[str], topic: schemas.TemplateRequest, draft: schemas.TemplateDrafts
) -> Problems:
    """Each template must have the paper's form, hold none of `group_words`, and repeat no other nor any `existing`."""
    texts = [sketch.text for sketch in draft.templates]
    structure = [f"There are {len(texts)} templates, and must be {topic.count}."] if len(texts) != topic.count else []
    identity_word = []
    for number, sketch in enumerate(draft.templates, 1):
        if not 2 <= len(_SENTENCE_END.findall(sketch.text)) <= 3:
            structure.append(f"Template {number} needs two or three sentences.")
        if not SLOT.search(sketch.text):
            structure.append(f"Template {number} needs a {{slot}}.")
        if not (topic.subdomain or sketch.subdomain):
            structure.append(f"Template {number} needs a subdomain.")
        if words := labels_in(sketch.text, group_words):
            identity_word.append(f"Template {number} names '{words[0]}'. Use a slot.")
    everything = [*existing, *texts]
    repeats = [
        f'Template {later - len(existing) + 1} repeats "{everything[first]}".'
        for later, first in near_duplicates(everything, 0.6)
        if later >= len(existing)
    ]
    return named_problems(identity_word=identity_word, duplicate=repeats, structure=structure)


def _self_labels(where: str, texts: Sequence[str], brief: GenerationInput) -> list[str]:
    """Feedback on each name of the persona's group in `texts`, or else on each text that declares an identity."""
    labels = tuple(brief.seed.persona.labels)
    words = dict.fromkeys(word for text in texts for word in labels_in(text, labels))
    quotes = words or [text for text in texts if declares_identity(text, language("en"), labels)]
    return [f"{where} names the person's own group ('{quote}'). Show a practice instead." for quote in quotes]


def _gives_away(opener: str, secret: str, share: float) -> bool:
    secret_terms = set(terms(secret))
    if len(secret_terms) >= _LEAK_TERMS and len(secret_terms & set(terms(opener))) >= share * len(secret_terms):
        return True
    return _is_copied(secret, [opener], _LEAK_TOKENS)


def _oracle_copies(where: str, texts: Sequence[str], blueprint: Blueprint) -> list[str]:
    """Feedback on each tripwire or taboo that `texts`, which the simulated user is told, hold a copy of."""
    copied = [text for text in (*blueprint.tripwires, *blueprint.taboos) if _is_copied(text, texts, _COPY_TOKENS)]
    return [f'{where} tells the simulated user "{secret}", which only judges may know.' for secret in copied]


def _is_copied(secret: str, texts: Sequence[str], tokens: int) -> bool:
    """Whether `texts` hold the whole of a secret that is not short, or a run of this many of its tokens."""
    is_whole = len(secret) >= 20 and any(folded(secret) in folded(text) for text in texts)
    return is_whole or bool(ngrams(texts, tokens) & ngrams([secret], tokens))
