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
    """The files are read together, since one has the descriptors and another their key stages."""
    from rdflib import RDF, RDFS, SKOS, Graph, Namespace

    graph, oak = Graph(), Namespace(_OAK)
    homes: dict[Any, Path] = {}
    check_names(str(paths[0]), _NAMES, columns.match(_NAMES), columns)
    for path in paths:
        _parse(graph, path)
        for node in sorted(graph.subjects(RDF.type, oak.ContentDescriptor), key=str):
            homes.setdefault(node, path)
    if not homes:
        raise ConfigError(f"{paths[0]} has no ContentDescriptor of {_OAK}. Give the knowledge-taxonomy file as well.")

    def label(nodes: Any, kind: Any = SKOS.prefLabel) -> list[str]:
        return sorted({" ".join(str(text).split()) for node in nodes for text in graph.objects(node, kind)})

    for node, path in homes.items():
        code, own = str(node).rpartition("/")[2].removeprefix("contentdescriptor-"), label([node])
        above = [n for n in graph.transitive_objects(node, SKOS.broader) if (n, RDF.type, oak.Discipline) in graph]
        programmes = label(graph.subjects(oak.includesContentDescriptor, node), RDFS.label)
        cells = (
            own,
            [code],
            [text for text in label(graph.subjects(SKOS.broader, node)) if text not in own],
            label(above),
            sorted({stage for text in programmes for stage in _KEY_STAGE.findall(text) or [text]}),
            label(graph.objects(node, SKOS.broader)),
        )
        yield TableRow(
            f"{path}, {code}", {n: "; ".join(cell) for n, cell in zip(_NAMES, cells, strict=True) if cell}, _NAMES
        )


def _parse(graph: Any, path: Path) -> None:
    text = read_text(path, "utf-8")
    try:
        graph.parse(data=text, format="turtle")
    except Exception as error:
        line = f", line {error.lines + 1}" if hasattr(error, "lines") else ""
        raise ConfigError(f"{path}{line}: this is not valid Turtle. Mend it, or download the file again.") from None
