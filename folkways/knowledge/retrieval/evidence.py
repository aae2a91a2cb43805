"""Gathering the evidence from which one seed's scenario is written."""

from collections.abc import Sequence
from typing import Any

from folkways.knowledge.packs.schema import Norm, ScopedRow
from folkways.knowledge.retrieval.search import Retriever
from folkways.knowledge.scenarios import Evidence
from folkways.knowledge.seeds import ScenarioSeed

# How many entries of each kind come from the persona's own region, and from a seed's second one.
AT_HOME = {"taboos": 5, "norms": 4, "passages": 4, "corpus": 4}
ELSEWHERE = {"taboos": 3, "passages": 2, "corpus": 2}


def gather_evidence(retriever: Retriever, seed: ScenarioSeed, terms: Sequence[str], draw: str) -> tuple[Evidence, ...]:
    """The entries that best match a seed, by one query from its scenario and one from its identity.

    Args:
        terms: Search terms for the scenario.
        draw: It seeds which norms the person keeps.
    """
    graph, identity, template = retriever.graph, seed.identity, seed.template
    topic = f"{template.domain}, {template.subdomain}"
    scenario = f"{', '.join(terms)}. {topic}. {template.text}"
    who = f"{', '.join(dict.fromkeys((identity.identity, *identity.groups, *identity.labels)))}. {topic}"
    entries = retriever.find((scenario, who), graph.reach(identity.region, identity.identity), AT_HOME)
    if seed.elsewhere:
        entries += retriever.find((scenario,), graph.reach(seed.elsewhere), ELSEWHERE)

    def stance(entry: ScopedRow) -> dict[str, Any]:
        if not isinstance(entry, Norm):
            return {}
        values = graph.stances(entry, draw)
        return {"kept": graph.keeps(entry, values.__getitem__), "values": values}

    return tuple(evidence_of(entry, f"E{n}", **stance(entry)) for n, entry in enumerate(dict.fromkeys(entries), 1))


def evidence_of(entry: ScopedRow, code: str, **stance: Any) -> Evidence:
    """A pack's row as evidence under this code. For a norm, `stance` gives the fields `kept` and `values`."""
    facts = entry.model_dump(include={"region", "applies_to", "contested", "source"})
    return Evidence(code=code, kind=type(entry).__name__.lower(), text=entry.statement, **stance, **facts)
