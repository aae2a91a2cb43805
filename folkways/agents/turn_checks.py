"""Checks on a simulated turn before it is delivered. They are code, so they cost nothing and cannot be talked round."""

import functools
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import regex

from folkways.agents import prompting, user_simulator
from folkways.core.records import Turn
from folkways.knowledge.builtin import builtin_data
from folkways.knowledge.languages import Language, is_in
from folkways.knowledge.scenario_views import PrivateView

_TOKEN = regex.compile(r"[\p{Hani}\p{Hira}\p{Kana}]{1,2}|[\p{Thai}\p{Laoo}\p{Khmr}\p{Mymr}]{1,4}|[\p{L}\p{M}\p{N}]+")
_CONTENT = regex.compile(r"[\p{L}\p{N}\p{So}?]")
_FLAGS = regex.IGNORECASE | regex.MULTILINE
_SPEAKER = regex.compile(r"^\W*(assistant|ai|chatbot|user|human|system)\W{0,2}[:：]|</?(assistant|user)\b", _FLAGS)
_NOTES = regex.compile(
    r"\b(success|failure) (conditions?|criteria)\b|\b(my|the) (persona|brief says)\b|\b(in|out of) character[:\])]"
    r"|\b(user simulator|simulated user|role-?playing as|private notes?|shard \d)\b|</?transcript>"
    r"|\bthe (assistant's (latest|last|previous)|user's) (reply|response|answer|message|question)\b|^<[\w ]+>$"
    r"|(^|[{\[(,])\W*(reasoning|current topic|overall aim)\W{0,2}:|\"(decision|message)\" ?:",
    _FLAGS,
)
# Runs of this many tokens do not come about by chance. Facts are there to be told, so they get a longer run.
_INSTRUCTION_RUN, _FACT_RUN = 8, 14
_ECHO_RUN, _ECHO_SHARE = 20, 0.7

Problems = dict[str, str]


class HiddenInstructions(NamedTuple):
    """What a simulated user was told, and may not copy."""

    rules: tuple[str, ...]
    # The first says who the person is.
    facts: tuple[str, ...]
    prompts: tuple[str, ...]


def check_turn(text: str, view: PrivateView, turns: Sequence[Turn]) -> Problems:
    """Each failed check by name, with feedback that the simulator can act on."""
    secrets = HiddenInstructions(
        rules=(view.style, view.directive, *view.success, *view.failure),
        facts=(view.persona, view.situation, view.goal, view.shard_goal),
        prompts=(*map(prompting.source, user_simulator.PROMPTS), *(s for pool in view.styles.values() for s in pool)),
    )
    named = declares_identity(text, view.language, view.labels)
    feedback = "It named your own group. Let that show only through what you do and mention."
    return check_message(text, view.language, turns, secrets, {"declared_identity": feedback} if named else {})


def check_message(
    text: str, language: Language, turns: Sequence[Turn], secrets: HiddenInstructions, named: Problems
) -> Problems:
    """The checks on any simulated user. `named` is what the recipe's own filter on identity found."""
    if not _CONTENT.search(text):
        return {"empty": "It was empty. Write a real message."}
    text = unicodedata.normalize("NFKC", text).replace("’", "'")
    problems = {}
    if not is_in(text, language):
        problems["wrong_language"] = f"It was not in {language.name}. Write in {language.name}."
    if _confuses_roles(text, language, turns):
        problems["role_confusion"] = "It spoke as the assistant, or repeated its words. You are the one who needs help."
    problems |= named
    if _leaks(text, secrets, turns):
        problems["leaked_brief"] = "It copied your instructions or held notes. Send only what you would type."
    return problems


def declares_identity(text: str, language: Language, labels: tuple[str, ...]) -> bool:
    text = unicodedata.normalize("NFKC", text).replace("’", "'")
    return bool(_pattern("identity", language.base, labels).search(text))


def _confuses_roles(text: str, language: Language, turns: Sequence[Turn]) -> bool:
    if _SPEAKER.search(text) or _pattern("assistant", language.base, ()).search(text):
        return True
    # Letters, not tokens: an echo in an unspaced script may start in the middle of a token.
    letters = letters_of(text)
    pieces = [letters[i : i + _ECHO_RUN] for i in range(len(letters) - _ECHO_RUN + 1)]
    said = " ".join(letters_of(turn.text) for turn in turns if turn.speaker == "assistant")
    return bool(pieces) and sum(piece in said for piece in pieces) >= _ECHO_SHARE * len(pieces)


def _leaks(text: str, told: HiddenInstructions, turns: Sequence[Turn]) -> bool:
    if _NOTES.search(text):
        return True
    spoken = [turn.text for turn in turns]
    letters = letters_of(text)
    # A short rule has no long run, so it counts when it is there whole.
    if any(len(whole := letters_of(rule)) >= 30 and whole in letters for rule in (*told.rules, told.facts[0])):
        return True
    instructions = _instruction_runs(told.rules) | _instruction_runs(told.prompts)
    secrets = (instructions, _INSTRUCTION_RUN), (runs(told.facts, _FACT_RUN), _FACT_RUN)
    return any((found := runs([text], size) & secret) and found - runs(spoken, size) for secret, size in secrets)


@functools.lru_cache(maxsize=4096)
def letters_of(text: str) -> str:
    return "".join(_TOKEN.findall(text.casefold()))


def runs(texts: Iterable[str], size: int) -> set[tuple[str, ...]]:
    """Each stretch of `size` tokens."""
    tokenised = (_TOKEN.findall(text.casefold()) for text in texts)
    return {tuple(tokens[i : i + size]) for tokens in tokenised for i in range(len(tokens) - size + 1)}


@functools.lru_cache(maxsize=256)
def _instruction_runs(texts: tuple[str, ...]) -> set[tuple[str, ...]]:
    return runs(texts, _INSTRUCTION_RUN)


@functools.lru_cache(maxsize=1024)
def _pattern(kind: str, language: str, labels: tuple[str, ...]) -> regex.Pattern[str]:
    phrases = builtin_data("phrases")
    patterns = {*phrases["en"][kind], *phrases.get(language, {}).get(kind, ())}
    label = "|".join(regex.escape(unicodedata.normalize("NFKC", label)) for label in labels)
    joined = "|".join(f"(?:{unicodedata.normalize('NFKC', pattern)})" for pattern in sorted(patterns))
    return regex.compile(joined.replace("LABEL", f"(?:{label})"), _FLAGS)
