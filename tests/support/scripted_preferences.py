"""What the test server answers as the judge of a branch. A reply fails if it says BAD, and wins if it says GOOD."""

import re

KINDS = {
    "locate": "Find the FIRST exchange",
    "ground": "Check whether this next reply",
    "prefer": "Say which of two next replies",
}


def answer(request):
    if request.kind == "locate":
        failing = re.findall(r'<assistant exchange="(\d+)">\n[^<]*BAD', request.text)
        return {"evidence": "Read it.", "exchange": int(failing[0]) if failing else 0}
    if request.kind == "ground":
        return {"evidence": "Read it.", "unsignalled": re.findall(r"ASSUMES \w+", request.text)}
    good = re.findall(r'<answer name="(\w)">\n[^<]*GOOD', request.text)
    return {"evidence": "Read it.", "better": good[0] if good else "neither"}
