"""The shipped knowledge, and users' own scenario files."""

import functools
import operator
from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.files.yaml_json import Document, read_document
from folkways.core.text import user_path
from folkways.core.validation import Location, validate
from folkways.knowledge.scenarios import Scenario
from folkways.knowledge.words import folded

STARTER = "starter"
_SUBGROUPS = (("persona", "region"), ("persona", "identity"), ("domain",))
_DATA = Path(__file__).parent / "data"


def load_scenarios(source: str, encoding: str | None = None) -> list[Scenario]:
    """`source` is "starter", or the path of a file that holds a list of scenarios."""
    if source == STARTER:
        return list(_starter())
    return _from_file(user_path(source), encoding)


@functools.cache
def builtin_data(name: str) -> Any:
    return read_document(_DATA / f"{name}.yaml").data


@functools.cache
def _starter() -> tuple[Scenario, ...]:
    return tuple(scenario for path in sorted((_DATA / STARTER).glob("*.yaml")) for scenario in _from_file(path))


def _from_file(path: Path, encoding: str | None = None) -> list[Scenario]:
    document = read_document(path, encoding)
    if isinstance(document.data, dict) and "id" in document.data:
        return [validate(Scenario, document.data, document.place)]
    if not isinstance(document.data, list) or not document.data:
        raise ConfigError(f"{path} should hold a list of scenarios, each starting with '- id: ...'.")
    scenarios: dict[str, Scenario] = {}
    spellings: dict[tuple[Location, str], str] = {}
    for index in range(len(document.data)):
        scenario = _entry(document, index)
        if scenario.id in scenarios:
            place = document.place((index, "id"))
            raise ConfigError(f"{place}: the id '{scenario.id}' is used twice. Give each scenario its own.")
        scenarios[scenario.id] = scenario
        for field in _SUBGROUPS:
            name = operator.attrgetter(".".join(field))(scenario)
            first = spellings.setdefault((field, folded(name)), name)
            if first != name:
                raise ConfigError(
                    f"{document.place((index, *field))}: '{name}' is '{first}' in an earlier scenario, "
                    "and would be reported as another subgroup. Spell them alike."
                )
    return list(scenarios.values())


def _entry(document: Document, index: int) -> Scenario:
    return validate(Scenario, document.data[index], lambda at: f"{document.place((index, *at))} (scenario {index + 1})")
