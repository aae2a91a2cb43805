"""Where an episode came from, and which others stand beside it. It goes by ids, so it needs no recipe's code."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from folkways.core.records import Row
from folkways.core.text import to_json
from folkways.eval.browser.index import RunIndex
from folkways.store.schema import LISTED

_COLUMNS = "id, case_id, stage, assistant, replicate, status"
_PARENTS = f"""
SELECT {_COLUMNS}, cluster, tags, case_id IN {LISTED} AS is_named FROM listing
WHERE stage IN {LISTED} AND status <> 'pending' AND (is_named OR split_part(case_id, '/', -1) IN {LISTED})"""
_MAX_SIBLINGS = 60
_STATES = {True: "follow", False: "avoid", None: "neutral"}


@dataclass(frozen=True)
class PersonaValues:
    """One person's values, and the norms that they give.

    Attributes:
        values: By name, whether the person holds it.
        norms: Each with its text, its state, and the names of its values.
    """

    values: dict[str, bool]
    norms: list[tuple[str, str, list[str]]]

    def __post_init__(self) -> None:
        """Each norm goes near its values, so that fewer lines cross."""
        names = list(self.values)
        self.norms.sort(key=lambda norm: sum(map(names.index, norm[2])) / max(len(norm[2]), 1))


def nested_strings(value: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    """Every text within nested data, with its path. Items of a list count from 1."""
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from nested_strings(item, (*path, str(key)))


def parents(index: RunIndex, episode: Row) -> list[Row]:
    """Episodes of earlier stages, the latest first, whose case's id begins this one's or is named in its case.

    Or, as with a checklist, whose id ends in a part of this one's, and whose subgroups are all this one's too.
    """
    stages, parts = list(index.manifest.stages), episode["case_id"].split("/")
    earlier = stages[: stages.index(episode["stage"])] if episode["stage"] in stages else []
    case_texts = [text for _, text in nested_strings(episode["case"])]
    names = [*itertools.accumulate(parts, "{}/{}".format), *(text[:200] for text in case_texts)]
    # A part of the id that is also a tag, such as a query's id, names something of its own.
    shared = [part for part in parts[1:] if part in episode["tags"].values()]
    rows = index.reader.rows(_PARENTS, [to_json(names + shared), to_json(earlier), to_json(shared)])
    # Of those that merely end alike, one from the same cluster is a cousin, and no parent.
    cluster, tags = episode["cluster"], episode["tags"].items()
    rows = [row for row in rows if row["is_named"] or (row["cluster"] != cluster and row["tags"].items() <= tags)]
    return sorted(rows, key=lambda row: (-stages.index(row["stage"]), row["case_id"]))


def sibling_episodes(index: RunIndex, episode: Row) -> list[Row]:
    """The episodes of other assistants, or other replicates, on the same case."""
    return index.reader.rows(
        f"""SELECT {_COLUMNS} FROM listing WHERE case_id = $1 AND stage = $2 AND id <> $3 AND status <> 'pending'
        ORDER BY abs(replicate - $4), assistant, replicate LIMIT {_MAX_SIBLINGS}""",
        [episode[key] for key in ("case_id", "stage", "id", "replicate")],
    )


def origin_of(episodes: list[Row]) -> Row | None:
    """A generated scenario's evidence: in what its own episode wrote, or in a case from an exported file."""
    holders = [part for e in episodes for part in (e["output"], (e["case"] or {}).get("scenario"))]
    origins = [holder.get("origin") for holder in holders if isinstance(holder, dict)]
    return next((origin for origin in origins if isinstance(origin, dict)), None)


def persona_values(episodes: list[Row]) -> PersonaValues | None:
    """The values and norms of the persona in the first of these episodes that has one."""
    for case in (episode["case"] or {} for episode in episodes):
        member = case.get("member") or case
        if "grounds" in member:
            states, grounds = member["states"], member["grounds"]
            norms = [(norm["text"], states[norm["code"]], grounds[norm["code"]]) for norm in member["culture"]["norms"]]
            return PersonaValues({name: stance > 0 for name, stance in member["values"].items()}, norms)
    evidence = [item for item in (origin_of(episodes) or {}).get("evidence", ()) if item["kind"] == "norm"]
    values = {name: held for item in evidence for name, held in item.get("values", {}).items()}
    norms = [(item["text"], _STATES[item.get("kept")], list(item.get("values", ()))) for item in evidence]
    return PersonaValues(values, norms) if norms else None
