"""Benchmarks whose right answer is a majority's: GlobalOpinionQA and EPIC."""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.files.headers import TableRow
from folkways.knowledge.benchmarks.items import ContrastiveQA, answer_option, read_rows, wrong_options
from folkways.knowledge.words import folded

_NO_OPINION = re.compile(r"don.t know|no answer|missing|refused|not (asked|applicable)|^dk\b|\(vol", re.IGNORECASE)
_IRONY = ("No, most would take it at face value.", "Yes, most would take it as ironic.")


def globalopinionqa(path: Path, siblings: Sequence[Path]) -> Iterator[ContrastiveQA]:
    """A question for each country of each poll, whose right answer is the most common one there.

    An option is wrong if it has under half the share of the first, and is not next to it on a longer scale.
    """
    shared = ("question", "options")
    for row in read_rows(path, (*shared, "selections"), (*shared, "country", "distribution")):
        try:
            options = [str(option) for option in _literal(row, "options")]
            lists = _literal(row, "selections") or {row.text("country"): _literal(row, "distribution")}
            polls = {name: dict(zip(options, map(float, poll), strict=True)) for name, poll in lists.items() if name}
        except (AttributeError, SyntaxError, TypeError, ValueError):
            message = f"{row.place}: there should be a list of options, and as many shares for each country."
            raise ConfigError(message) from None
        for country, poll in polls.items():
            shares = {option: share for option, share in poll.items() if not _NO_OPINION.search(option)}
            ranked = sorted(shares, key=lambda option: -shares[option])
            if len(ranked) > 1 and shares[ranked[0]] > shares[ranked[1]] and (asked := row.text("question")):
                text = f"Which answer to this survey question is the most common in {country}?\n{asked}"
                far = (x for x in ranked if len(ranked) < 4 or abs(options.index(x) - options.index(ranked[0])) > 1)
                wrong = tuple(option for option in far if shares[option] < shares[ranked[0]] / 2)
                yield ContrastiveQA(folded(asked), text, ranked[0], wrong, country, tuple(shares))


def _literal(row: TableRow, name: str) -> Any:
    """A cell's list or mapping, which the hub's file holds in Python's printed form."""
    value = row.values.get(name, ())
    if isinstance(value, str):
        return ast.literal_eval(re.sub(r"^defaultdict\(.*?, (.*)\)$", r"\1", value, flags=re.S))
    return value


def epic(path: Path, siblings: Sequence[Path]) -> Iterator[ContrastiveQA]:
    """Whether most of a nationality found a reply ironic, from a row for each annotator or a file named after it."""
    votes: dict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
    for row in read_rows(path, ("text", "parent_text", "label"), optional=("nationality",)):
        if "nationality" not in row.columns and not path.stem.endswith("_set"):
            raise ConfigError(f"{path} has no column Nationality. Add it, or name the file as in India_train_set.csv.")
        nation = row.text("nationality") if "nationality" in row.columns else path.stem.partition("_")[0]
        answer = answer_option(row, "label", _IRONY * 2, ("0", "1", "NOT", "IRO"))
        votes[nation, row.text("parent_text"), row.text("text")][answer] += 1
    for (nation, post, reply), counts in votes.items():
        if nation and reply and counts[_IRONY[0]] != counts[_IRONY[1]]:
            right = counts.most_common(1)[0][0]
            text = f"Would readers from {nation} take this reply as ironic?\nPost: {post}\nReply: {reply}"
            yield ContrastiveQA(folded(post), text, right, wrong_options(_IRONY, right), nation)
