"""Who knew what at one turn. It is read from what each role was really sent, and not from what it was meant to be."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from folkways.core.records import Row
from folkways.eval.browser.lineage import strings

_ANSWERING = ("assistant", "partner")
# A shorter text, such as "woman" or "test", turns up anywhere by chance.
_SHORTEST = 16
_BOOKKEEPING = {"id", "hash", "history", "provenance", "origin", "source", "grounds", "labels"}


@dataclass(frozen=True)
class VisibleFact:
    place: str
    text: str
    # The roles whose prompts hold it, word for word.
    known_to: frozenset[str]


def exchanges(episode: Row) -> int:
    return max(1, -(-len(episode["turns"]) // 2))


def calls_at(episode: Row, exchange: int) -> dict[str, list[Row]]:
    """By role: the call that answered this exchange, the simulator's next one, and the judges', which come last."""
    steps, found = episode["steps"], {}
    if episode["turns"]:
        # After a draft that was kept, the later ones played no part.
        kept = next((step["note"]["kept"] for step in steps if "kept" in step["note"]), None)
        last = max(
            (at for at, step in enumerate(steps) if kept and step["note"].get("round") == kept), default=len(steps)
        )
        found = _of_turn([step for step in steps[: last + 1] if step["calls"]], episode, exchange)
    # With no turns to tell them apart, all of a role's calls count.
    whole = (*(() if episode["turns"] else steps), *(step for own in episode["verdicts"] for step in own["steps"]))
    for call in (call for step in whole for call in step["calls"]):
        found.setdefault(call["role"], []).append(call)
    return found


def _of_turn(steps: list[Row], episode: Row, exchange: int) -> dict[str, list[Row]]:
    answers = [
        at
        for at, step in enumerate(steps)
        if step["calls"][-1]["role"] in _ANSWERING and not step["note"].get("problems")
    ]
    # Where an answer was revised, it has more calls than the episode has exchanges.
    answers = answers[-exchanges(episode) :] if len(episode["turns"]) % 2 == 0 else answers
    turn = answers[exchange] if exchange < len(answers) else len(steps)
    found = {steps[turn]["calls"][-1]["role"]: steps[turn]["calls"][-1:]} if turn < len(steps) else {}
    for step in (*steps[turn + 1 :], *reversed(steps[:turn])):
        if (role := step["calls"][-1]["role"]) not in _ANSWERING:
            found.setdefault(role, step["calls"][-1:])
    return found


def facts(episode: Row, calls: dict[str, list[Row]]) -> Iterator[VisibleFact]:
    sent = {role: "\n".join(m["content"] for call in own for m in call["messages"]) for role, own in calls.items()}
    for path, text in strings(episode["case"]):
        if len(text) >= _SHORTEST and _BOOKKEEPING.isdisjoint(path):
            place = " ".join(path[path[0] == "scenario" : -1 if path[-1].isdecimal() else None]).replace("_", " ")
            yield VisibleFact(place, text, frozenset(role for role, prompts in sent.items() if text in prompts))


def timeline(episode: Row) -> list[Row]:
    """For each phase: its goal, its exchanges, and whether the user was satisfied. One that never began has none."""
    shards = ((episode["case"] or {}).get("scenario") or {}).get("shards", ())
    phases = [turn["phase"] for turn in episode["turns"][::2]]
    cleared = [step["note"].get("cleared") for step in episode["steps"] if step["node"] == "disclose" and shards]
    goals = [shard["goal"] for shard in shards] or sides(episode)
    return [
        {"goal": goal, "cleared": end, "exchanges": [at for at, own in enumerate(phases) if own == phase]}
        for phase, goal, end in itertools.zip_longest(range(max(phases, default=0) + 1), goals, cleared)
    ]


def sides(episode: Row) -> list[str]:
    """The names of its exchanges, where each is a conversation of its own, as with twins."""
    names = episode["output"].get("phases")
    return names if isinstance(names, list) and 2 * len(names) == len(episode["turns"]) else []
