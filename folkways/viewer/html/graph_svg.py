"""A stored graph with the path that one episode took through it, as SVG and as Mermaid."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from folkways.core.records import Row
from folkways.viewer.html.filters import TEMPLATES

Edge = tuple[str, str]
# By node: x, y and width.
Boxes = dict[str, tuple[float, float, float]]
START, END = "__start__", "__end__"
# In pixels: a node's height, the gap between layers, the distance between arcs, and a letter's width.
_HEIGHT, _GAP, _TRACK, _LETTER = 30, 24, 17, 7.2
_MERMAID_STYLES = """\
  classDef visited stroke-width:2px
  classDef skipped stroke-dasharray:4,opacity:0.6
  classDef failed stroke:#c22,stroke-width:3px"""


@dataclass(frozen=True)
class GraphTrace:
    """A graph, and one episode's path through it.

    Attributes:
        edges: For each edge, whether it is conditional.
        visits: How often each node was reached.
        taken: How often each edge was taken.
        failed: The nodes at which something failed.
    """

    nodes: Sequence[str]
    edges: Mapping[Edge, bool]
    visits: Counter[str]
    taken: Counter[Edge]
    failed: frozenset[str]

    def label(self, node: str) -> str:
        times = f" ×{self.visits[node]}" if self.visits[node] > 1 else ""
        return ("✕ " if node in self.failed else "") + node.strip("_") + times


def trace_episode(episode: Row) -> GraphTrace:
    """An episode's path through its stage's graph. The steps of a graph that ran within a node are passed over."""
    steps = [step["node"] for step in episode["steps"]]
    nodes, edges = _topology(episode["graph"], steps)
    steps = [node for node in steps if node in nodes]
    is_done = episode["status"] == "done"
    walk = [START, *steps, END] if is_done else [START, *steps]
    failed = frozenset(() if is_done else steps[-1:])
    return GraphTrace(nodes, edges, Counter(walk), Counter(itertools.pairwise(walk)), failed)


def trace_judging(episode: Row, graph: Row | None) -> GraphTrace:
    """An episode's path through the judging graph. Rubrics run side by side, so an edge is taken if both ends were."""
    rubrics = Counter(verdict["rubric"] for verdict in episode["verdicts"])
    nodes, edges = _topology(graph, list(rubrics))
    visits = rubrics + Counter((START, END))
    failed = frozenset(verdict["rubric"] for verdict in episode["verdicts"] if verdict["status"] != "scored")
    return GraphTrace(nodes, edges, visits, Counter(edge for edge in edges if all(map(visits.get, edge))), failed)


def to_mermaid(trace: GraphTrace) -> str:
    ids = {node: f"n{number}" for number, node in enumerate(trace.nodes)}
    lines = ["flowchart TD"]
    for node, name in ids.items():
        text = "".join(c if c.isalnum() or c in " _×✕" else f"#{ord(c)};" for c in trace.label(node))
        shape = f'(["{text}"])' if node in (START, END) else f'["{text}"]'
        style = "visited" if trace.visits[node] else "skipped"
        lines.append(f"  {name}{shape}:::{'failed' if node in trace.failed else style}")
    for (source, target), conditional in trace.edges.items():
        arrow = "-.->" if conditional else "-->"
        if times := trace.taken[source, target]:
            arrow = f"==>|{times}|" if times > 1 else "==>"
        lines.append(f"  {ids[source]} {arrow} {ids[target]}")
    return "\n".join((*lines, _MERMAID_STYLES))


def to_svg(trace: GraphTrace, links: Mapping[str, str] | None = None, current: str | None = None) -> str:
    """Draw a graph from top to bottom, or from left to right if it fans out.

    Args:
        links: By node, the address that it leads to.
        current: The node to highlight.
    """
    layers = _layers(trace)
    lay_out = _lay_out_across if max(map(len, layers)) > 2 else _lay_out_down
    boxes, curves = lay_out(trace, layers)
    xs = [edge for x, _, width in boxes.values() for edge in (x, x + width)] + [curve["x"] for curve in curves]
    left = min(xs) - 14
    bottom = max(y for _, y, _ in boxes.values()) + _HEIGHT
    view = left, -4, max(xs) + 14 - left, bottom + 8
    values = {"trace": trace, "boxes": boxes, "curves": curves, "view": view, "height": _HEIGHT}
    return TEMPLATES.get_template("graph.svg.j2").render(values, links=links or {}, current=current)


FORMATS: dict[str, Callable[[GraphTrace], str]] = {"mermaid": to_mermaid, "svg": to_svg}


def _topology(graph: Row | None, steps: Sequence[str]) -> tuple[list[str], dict[Edge, bool]]:
    """A graph's nodes and edges. A stage that has left the plan has no stored graph, so its steps stand in."""
    if graph:
        return graph["nodes"], {(edge["source"], edge["target"]): edge["conditional"] for edge in graph["edges"]}
    walk = [START, *steps, END]
    return list(dict.fromkeys(walk)), dict.fromkeys(itertools.pairwise(walk), False)


def _layers(trace: GraphTrace) -> list[list[str]]:
    """Group the nodes by the longest path to each, leaving out the edges that close a loop."""
    order: list[str] = []
    seen: set[str] = set()

    def visit(nodes: Iterable[str]) -> None:
        for node in nodes:
            if node not in seen:
                seen.add(node)
                visit([target for target in trace.nodes if (node, target) in trace.edges])
                order.insert(0, node)

    visit(trace.nodes)
    depth: dict[str, int] = {}
    for node in sorted(order, key=lambda node: node == END):
        before = (d for other, d in depth.items() if node == END or (other, node) in trace.edges)
        depth[node] = 1 + max(before, default=-1)
    return [[node for node in trace.nodes if depth[node] == level] for level in sorted(set(depth.values()))]


def _lay_out_down(trace: GraphTrace, layers: list[list[str]]) -> tuple[Boxes, list[Row]]:
    """Layers from top to bottom, with loops as arcs on the left and skips as arcs on the right."""
    width = max(len(trace.label(node)) for node in trace.nodes) * _LETTER + 20
    level = {node: number for number, layer in enumerate(layers) for node in layer}
    boxes: Boxes = {
        node: ((position - len(layer) / 2) * (width + 12), level[node] * (_HEIGHT + _GAP), width)
        for layer in layers
        for position, node in enumerate(layer)
    }
    half_width = max(map(len, layers)) * (width + 12) / 2
    tracks = dict(_tracks([edge for edge in trace.edges if level[edge[1]] != level[edge[0]] + 1], level))
    curves = []
    for edge in trace.edges:
        (x1, y1, _), (x2, y2, _) = boxes[edge[0]], boxes[edge[1]]
        if edge in tracks:
            side, inset = (-1, 0) if y2 <= y1 else (1, width)
            x1, y1, x2, y2 = x1 + inset, y1 + 21, x2 + inset, y2 + 9
            x = side * (half_width + _TRACK * (tracks[edge] + 0.7)) - 6
            bend = 6 if y2 > y1 else -6
            d = f"M{x1:.0f} {y1}H{x - side * 6:.0f}q{side * 6} 0 {side * 6} {bend}"
            d += f"V{y2 - bend}q0 {bend} {-side * 6} {bend}H{x2 + side * 2:.0f}"
        else:
            x1, y1, x2 = x1 + width / 2, y1 + _HEIGHT, x2 + width / 2
            x = (x1 + x2) / 2 + 14
            d = f"M{x1:.0f} {y1}L{x2:.0f} {y2 - 2}"
        curves.append({"edge": edge, "d": d, "x": x, "y": (y1 + y2) / 2})
    return boxes, curves


def _tracks(arcs: Sequence[Edge], level: Mapping[str, int]) -> Iterator[tuple[Edge, int]]:
    """How far out each arc runs. Short ones run nearest the nodes, and two that overlap never share a track."""
    used: list[tuple[bool, int, int, int]] = []
    for edge in sorted(arcs, key=lambda edge: abs(level[edge[0]] - level[edge[1]])):
        is_loop = level[edge[1]] <= level[edge[0]]
        top, bottom = sorted(level[node] for node in edge)
        track = 1 + max((n for side, a, b, n in used if side == is_loop and a <= bottom and top <= b), default=-1)
        used.append((is_loop, top, bottom, track))
        yield edge, track


def _lay_out_across(trace: GraphTrace, layers: list[list[str]]) -> tuple[Boxes, list[Row]]:
    """Layers from left to right, each as wide as its longest label."""
    boxes: Boxes = {}
    tallest = max(map(len, layers))
    x = 0.0
    for layer in layers:
        width = max(len(trace.label(node)) for node in layer) * _LETTER + 12
        boxes |= {node: (x, (n + (tallest - len(layer)) / 2) * (_HEIGHT + 6), width) for n, node in enumerate(layer)}
        x += width + _GAP
    curves = []
    for edge in trace.edges:
        (x1, y1, width), (x2, y2, _) = boxes[edge[0]], boxes[edge[1]]
        x1, y1, x2, y2 = x1 + width, y1 + _HEIGHT / 2, x2 - 2, y2 + _HEIGHT / 2
        d = f"M{x1:.0f} {y1}C{x1 + 12:.0f} {y1} {x2 - 16:.0f} {y2} {x2:.0f} {y2}"
        curves.append({"edge": edge, "d": d, "x": (x1 + x2) / 2, "y": (y1 + y2) / 2})
    return boxes, curves
