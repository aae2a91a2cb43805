"""The content descriptors of Oak National Academy's curriculum ontology, which holds England's, as rows."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.files.encoding import read_text
from folkways.core.files.headers import ColumnSpec, TableRow, check_names

_OAK = "https://w3id.org/uk/oak/curriculum/ontology/"
_KEY_STAGE = re.compile(r"Key Stage \d")
_NAMES = ("outcome", "code", "standard", "subject", "grade", "area")


def descriptor_rows(paths: Sequence[Path], columns: ColumnSpec) -> Iterator[TableRow]:
    """A row for each descriptor. The files are read together, since another may have its key stages."""
    from rdflib import RDF, RDFS, SKOS, Graph, Namespace

    graph, oak = Graph(), Namespace(_OAK)
    files: dict[Any, Path] = {}
    check_names(str(paths[0]), _NAMES, columns.match(_NAMES), columns)
    for path in paths:
        turtle = read_text(path, "utf-8")
        try:
            graph.parse(data=turtle, format="turtle")
        except Exception as error:
            place = f"{path}, line {error.lines + 1}" if hasattr(error, "lines") else path
            raise ConfigError(f"{place}: this is not valid Turtle. Mend it, or download the file again.") from None
        for node in sorted(graph.subjects(RDF.type, oak.ContentDescriptor), key=str):
            files.setdefault(node, path)
    if not files:
        raise ConfigError(f"{paths[0]} has no ContentDescriptor of {_OAK}. Give the knowledge-taxonomy file as well.")

    def labels(nodes: Any, kind: Any = SKOS.prefLabel) -> list[str]:
        return sorted({" ".join(str(text).split()) for node in nodes for text in graph.objects(node, kind)})

    for node, path in files.items():
        code = str(node).rpartition("/")[2].removeprefix("contentdescriptor-")
        outcome = labels([node])
        broader = graph.transitive_objects(node, SKOS.broader)
        programmes = labels(graph.subjects(oak.includesContentDescriptor, node), RDFS.label)
        cells = {
            "outcome": outcome,
            "code": [code],
            "standard": [text for text in labels(graph.subjects(SKOS.broader, node)) if text not in outcome],
            "subject": labels(parent for parent in broader if (parent, RDF.type, oak.Discipline) in graph),
            "grade": sorted({stage for text in programmes for stage in _KEY_STAGE.findall(text) or [text]}),
            "area": labels(graph.objects(node, SKOS.broader)),
        }
        yield TableRow(f"{path}, {code}", {name: "; ".join(cell) for name, cell in cells.items() if cell}, _NAMES)
