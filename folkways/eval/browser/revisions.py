"""The drafts of an episode's revision loops, each with what its check and its critic said."""

import json
from dataclasses import dataclass, field
from typing import Any

from folkways.core.records import Row
from folkways.eval.browser.lineage import strings


@dataclass
class RevisionEntry:
    text: str
    # By point. A check's problems, or a critic's.
    problems: dict[str, str] = field(default_factory=dict)
    passed: dict[str, str] = field(default_factory=dict)
    scores: dict[str, int] = field(default_factory=dict)
    kept: bool = False


def drafts_of(episode: Row) -> dict[str, list[RevisionEntry]]:
    """By loop. A draft is its writer's reply; or, where that took a whole dialogue, what the steps kept of it."""
    loops: dict[str, list[RevisionEntry]] = {}
    written: dict[str, str] = {}
    for step in episode["steps"]:
        note, name = step["note"], step["node"].rpartition("_")[0]
        if "round" in note:
            drafts = loops.setdefault(name, [])
            if len(drafts) < note["round"]:
                drafts.append(RevisionEntry(_text(note.get("draft") or episode["output"].get(name), written.get(name))))
            drafts[-1].problems, drafts[-1].kept = note["problems"], not note["problems"] and "passed" in note
            drafts[-1].passed, drafts[-1].scores = note.get("passed", {}), note.get("scores", {})
        elif step["calls"]:
            written[step["node"]] = step["calls"][-1]["text"] or ""
        if "kept" in note and (drafts := loops.get(name) or loops.get(step["node"], [])):
            drafts[note["kept"] - 1].kept = True
    return loops


def _text(draft: Any, reply: str | None) -> str:
    try:
        draft = json.loads(reply) if reply else draft
    except ValueError:
        return reply or ""
    own = list(strings(draft))
    return own[0][1] if len(own) == 1 else "\n".join(f"{' '.join(path)}: {text}" for path, text in own) or reply or ""
