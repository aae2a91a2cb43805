"""The drafts of an episode's revision loops, each with what its check and its critic said."""

import json
from dataclasses import dataclass, field
from typing import Any

from folkways.core.records import Row
from folkways.eval.browser.lineage import nested_strings


@dataclass
class RevisionEntry:
    """One draft of a revision loop.

    Attributes:
        problems: By point, what the check or the critic found wrong.
        passed: By point, what the critic found right.
        kept: Whether it is the draft that the loop ended with.
    """

    text: str
    problems: dict[str, str] = field(default_factory=dict)
    passed: dict[str, str] = field(default_factory=dict)
    scores: dict[str, int] = field(default_factory=dict)
    kept: bool = False


def drafts_of(episode: Row) -> dict[str, list[RevisionEntry]]:
    """The drafts of each loop. One is its writer's reply or, where that took a dialogue, what the steps kept of it."""
    loops: dict[str, list[RevisionEntry]] = {}
    replies: dict[str, str] = {}
    for step in episode["steps"]:
        note, name = step["note"], step["node"].rpartition("_")[0]
        if "round" in note:
            drafts = loops.setdefault(name, [])
            if len(drafts) < note["round"]:
                drafts.append(RevisionEntry(_text(note.get("draft") or episode["output"].get(name), replies.get(name))))
            last = drafts[-1]
            last.problems, last.passed, last.scores = note["problems"], note.get("passed", {}), note.get("scores", {})
            last.kept = not note["problems"] and "passed" in note
        elif step["calls"]:
            replies[step["node"]] = step["calls"][-1]["text"] or ""
        if "kept" in note and (drafts := loops.get(name) or loops.get(step["node"], [])):
            drafts[note["kept"] - 1].kept = True
    return loops


def _text(draft: Any, reply: str | None) -> str:
    try:
        draft = json.loads(reply) if reply else draft
    except ValueError:
        return reply or ""
    texts = list(nested_strings(draft))
    if len(texts) == 1:
        return texts[0][1]
    return "\n".join(f"{' '.join(path)}: {text}" for path, text in texts) or reply or ""
