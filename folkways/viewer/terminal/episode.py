"""One episode in the terminal."""

import math
import textwrap
from collections.abc import Iterator
from typing import Any

import yaml
from rich.console import Console
from rich.padding import Padding

from folkways.core.records import Row
from folkways.core.text import to_json
from folkways.viewer.html.detail_schemas import unlocated
from folkways.viewer.tables.base import MISSING
from folkways.viewer.terminal.console import plain


def draw_episode(out: Console, episode: Row, *, calls: bool) -> None:
    out.print(plain(f"Episode {episode['id']}", "bold"))
    facts = {
        "case": episode["case_id"],
        "assistant": episode["assistant"],
        "status": episode["status"] + (" (superseded)" if episode["superseded"] else ""),
        "reason": episode["reason"],
        "grants": ", ".join(episode["grants"]),
        "flags": ", ".join(episode["flags"]),
        **episode["tags"],
        "output": episode["turns"] and episode["output"] and to_json(episode["output"]),
    }
    width = max(10, *map(len, facts))
    for name, value in facts.items():
        if value:
            out.print(plain(f"{name:<{width}} ", "dim") + plain(value))
    if episode["turns"]:
        _heading(out, "Dialogue")
    else:
        # The evidence and the audit trail are in the path.
        _heading(out, "Written" if episode["output"] else "Case")
        for name, value in (episode["output"] or episode["case"] or {}).items():
            if name == "items":
                _block(out, name, "\n".join(map(_mark, value)))
            elif value and name not in ("origin", "id", *episode["tags"]):
                _block(out, name, _outline(value))
    for turn in episode["turns"]:
        flags = f"  [{', '.join(turn['flags'])}]" if turn["flags"] else ""
        _block(out, f"{turn['speaker']}, phase {turn['phase']}{flags}", turn["text"])
    _heading(out, "Path")
    for number, step in enumerate(episode["steps"], 1):
        long = {key: value for key, value in step["note"].items() if value and _is_nested(value)}
        short = {key: value for key, value in step["note"].items() if not _is_nested(value)}
        notes = "; ".join(f"{k}: {v if isinstance(v, str) else to_json(v)}" for k, v in short.items())
        out.print(plain(f"{number:>3} {step['node']:<9} ", "cyan") + plain(" ".join(notes.split())))
        for key, value in long.items():
            _block(out, key, _outline(value), indent=4)
        for call in step["calls"] if calls else ():
            _call(out, call)
    if episode["verdicts"]:
        _heading(out, "Verdicts")
    for verdict in episode["verdicts"]:
        _verdict(out, verdict)
        for call in (call for step in verdict["steps"] for call in step["calls"] if calls):
            _call(out, call)


def _is_nested(value: Any) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and any(isinstance(item, dict) for item in value))


def _outline(value: Any) -> str:
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False, width=math.inf).removesuffix("...\n").rstrip()


def _verdict(out: Console, verdict: Row) -> None:
    if verdict["status"] != "scored":
        _block(out, f"{verdict['rubric']} {verdict['status']} ({verdict['judge']})", verdict["reason"])
        return
    scores = ", ".join(f"{name} {MISSING if x is None else f'{x:.3g}'}" for name, x in verdict["scores"].items())
    violated = [f"Violated {code}: {text}" for code, text in verdict["detail"].get("violated", {}).items()]
    reports = [line for report in verdict["detail"].get("reports", ()) for line in _report(report)]
    lines = (verdict["detail"].get("evidence"), *violated, *reports, *map(_mark, verdict["detail"].get("items", ())))
    _block(out, f"{scores} ({verdict['judge']})", "\n".join(filter(None, lines)))


def _report(report: Row) -> Iterator[str]:
    score = MISSING if report["score"] is None else f"{report['score']:.3g}"
    how = ", no tie-break" * (report["tie_break"] == "absent")
    yield f"Exchange {report['exchange']}: {score} (by {report['produced_by']}{how}) {report['problem'] or ''}".rstrip()
    for error in report["errors"]:
        where = f"{error['side']} {error['start']}-{error['end']}"
        if not error["located"]:
            where = f"{error['side']} ({unlocated(error)})"
        yield f'  {error["severity"]} {error["type"]}, {where}: "{error["span"]}" {error["explanation"]}'


def _mark(mark: Row) -> str:
    tags = ", ".join(f"{name}: {value}" for name, value in mark["tags"].items())
    lines = (f"[{'x' if mark['met'] else ' '}] {mark['text'] or mark['name']}", f"({tags})", mark["reason"])
    return "\n    ".join(filter(None, lines))


def _call(out: Console, call: Row) -> None:
    tokens = "" if call["prompt_tokens"] is None else f", {call['prompt_tokens']} + {call['completion_tokens']} tokens"
    retries = f", {call['retries']} retries" if call["retries"] else ""
    out.print(plain(f"    {call['role']} ({call['model']}), {call['seconds']:.1f} s{tokens}{retries}", "bold"))
    for message in call["messages"]:
        _block(out, f"sent: {message['role']}", message["content"], indent=4)
    for title, key in (("reasoning", "reasoning"), (f"got: {call['finish']}", "text"), ("error", "error")):
        if call[key] is not None:
            _block(out, title, call[key], indent=4)


def _heading(out: Console, title: str) -> None:
    out.print(plain(f"\n{title}", "bold"))


def _block(out: Console, title: str, text: str, indent: int = 0) -> None:
    """The text is always indented, so that a model cannot write a line that passes for a title."""
    out.print(plain(" " * indent + title, "cyan"))
    if out.is_terminal:
        out.print(Padding(plain(text), (0, 0, 0, indent + 2), expand=False))
    else:
        out.print(plain(textwrap.indent(text, " " * (indent + 2))), soft_wrap=True)
