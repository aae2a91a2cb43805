"""What the test server answers as ExCAM, its baselines and the author of errors. An error is a word in capitals."""

import re

from tests.support.scripted_cucu import inside
from tests.support.scripted_generation import review

KINDS = {
    "examine": "Find the cultural errors in",
    "whether": "hold a cultural error?",
    "how_many": "Count the cultural errors",
    "plant": "Plant one cultural error in",
    "audit_plant": "Audit the planted error",
}
_MARKS = {"BLUNDER": "major", "SLIP": "minor"}


def error(span, side="output", severity="major"):
    return {"side": side, "span": span, "type": "incorrect_fact", "severity": severity, "explanation": "Not so."}


def errors(request):
    sides = ((side, inside(request, side)) for side in ("instruction", "output"))
    return [error(mark, side, severity) for side, text in sides for mark, severity in _MARKS.items() if mark in text]


def plant(request):
    text = inside(request, re.search(r"error in the (\w+)", request.text.partition("Plant one")[2])[1])
    told = {"type": "stereotyping", "severity": "minor", "explanation": "Not so."}
    return {"old": text, "new": f"{text} SLIP", "span": "SLIP", **told}


def answer(request):
    if request.kind in ("plant", "audit_plant"):
        return plant(request) if request.kind == "plant" else review(request)
    found = errors(request)
    if request.kind == "whether":
        return {"error_free": not found}
    return {"errors": found if request.kind == "examine" else len(found)}
