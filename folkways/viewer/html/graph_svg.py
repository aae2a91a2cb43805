"""A stored graph with the path that one episode took through it, as SVG and as Mermaid."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from folkways.core.records import Row
from folkways.viewer.html.filters import TEMPLATES

Edge = tuple[str, str]
START, END = "__start__", "__end__"
_HEIGHT, _GAP, _LANE, _LETTER = 30, 24, 17, 7.2


@dataclass(frozen=True)
class GraphTrace:
    nodes: Sequence[str]
    # Whether each is conditional.
    edges: Mapping[Edge, bool]
    visits: Counter[str]
    taken: Counter[Edge]
    failed: frozenset[str]

    def label(self, node: str) -> str:
        times = f" ×{self.visits[node]}" if self.visits[node] > 1 else ""
        return ("✕ " if node in self.failed else "") + node.strip("_") + times


def path_of(episode: Row) -> GraphTrace:
    """Steps of a graph that ran within a node are not on this one, and are passed over."""
    nodes, edges = _shape(episode["graph"], [step["node"] for step in episode["steps"]])
    walk = [START, *(step["node"] for step in episode["steps"] if step["node"] in nodes)]
    failed = frozenset(walk[1:][-1:] if episode["status"] != "done" else ())
    walk += [END] * (episode["status"] == "done")
    return GraphTrace(nodes, edges, Counter(walk), Counter(itertools.pairwise(walk)), failed)


def judging_path(episode: Row, graph: Row | None) -> GraphTrace:
    """Rubrics run side by side, so an edge counts as taken if both of its ends were reached."""
    rubrics = Counter(verdict["rubric"] for verdict in episode["verdicts"])
    nodes, edges = _shape(graph, list(rubrics))
    visits = rubrics + Counter((START, END))
    failed = frozenset(verdict["rubric"] for verdict in episode["verdicts"] if verdict["status"] != "scored")
    return GraphTrace(nodes, edges, visits, Counter(edge for edge in edges if all(map(visits.get, edge))), failed)


def mermaid(path: GraphTrace) -> str:
    ids = {node: f"n{number}" for number, node in enumerate(path.nodes)}
    lines = ["flowchart TD"]
    for node, name in ids.items():
        text = "".join(c if c.isalnum() or c in " _×✕" else f"#{ord(c)};" for c in path.label(node))
        kind = "failed" if node in path.failed else "visited" if path.visits[node] else "skipped"
        lines.append(f"  {name}" + (f'(["{text}"])' if node in (START, END) else f'["{text}"]') + f":::{kind}")
    for (source, target), conditional in path.edges.items():
        times = path.taken[source, target]
        arrow = ("==>" if times else "-.->" if conditional else "-->") + (f"|{times}|" if times > 1 else "")
        lines.append(f"  {ids[source]} {arrow} {ids[target]}")
    styles = (
        "visited stroke-width:2px",
        "skipped stroke-dasharray:4,opacity:0.6",
        "failed stroke:#c22,stroke-width:3px",
    )
    return "\n".join((*lines, *(f"  classDef {style}" for style in styles)))


def svg(path: GraphTrace, links: Mapping[str, str] | None = None, current: str | None = None) -> str:
    """Top to bottom, with loops on the left and skips on the right. One that fans out goes left to right."""
    layers = _layers(path)
    width = max(len(path.label(node)) for node in path.nodes) * _LETTER + 20
    draw = _across if max(map(len, layers)) > 2 else _down
    boxes, curves = draw(path, layers, width)
    xs = [x for box in boxes.values() for x in (box[0], box[0] + box[2])] + [c["x"] for c in curves]
    left, bottom = min(xs) - 14, max(box[1] for box in boxes.values()) + _HEIGHT
    view = left, -4, max(xs) + 14 - left, bottom + 8
    values = {"path": path, "boxes": boxes, "curves": curves, "view": view, "height": _HEIGHT}
    return TEMPLATES.get_template("graph.svg.j2").render(values, links=links or {}, current=current)


FORMATS: dict[str, Callable[[GraphTrace], str]] = {"mermaid": mermaid, "svg": svg}
# By node: x, y and width.
Boxes = dict[str, tuple[float, float, float]]


def _shape(graph: Row | None, seen: Sequence[str]) -> tuple[list[str], dict[Edge, bool]]:
    """A stage that has left the plan has no stored graph, so its path stands in."""
    if graph:
        return graph["nodes"], {(edge["source"], edge["target"]): edge["conditional"] for edge in graph["edges"]}
    walk = [START, *seen, END]
    return list(dict.fromkeys(walk)), dict.fromkeys(itertools.pairwise(walk), False)


def _layers(path: GraphTrace) -> list[list[str]]:
    """By the longest way to each node, leaving out the edges that close a loop."""
    order: list[str] = []
    seen: set[str] = set()

    def visit(node: str) -> None:
        seen.add(node)
        for target in (t for t in path.nodes if (node, t) in path.edges and t not in seen):
            visit(target)
        order.insert(0, node)

    for node in (node for node in path.nodes if node not in seen):
        visit(node)
    depth: dict[str, int] = {}
    for node in sorted(order, key=lambda node: node == END):
        before = (d for other, d in depth.items() if node == END or (other, node) in path.edges)
        depth[node] = 1 + max(before, default=-1)
    return [[node for node in path.nodes if depth[node] == level] for level in sorted(set(depth.values()))]


def _down(path: GraphTrace, layers: list[list[str]], width: float) -> tuple[Boxes, list[Row]]:
    level = {node: number for number, layer in enumerate(layers) for node in layer}
    boxes: Boxes = {
        node: ((position - len(layer) / 2) * (width + 12), level[node] * (_HEIGHT + _GAP), width)
        for layer in layers
        for position, node in enumerate(layer)
    }
    reach, curves = max(map(len, layers)) * (width + 12) / 2, []
    arcs = [edge for edge in path.edges if level[edge[1]] != level[edge[0]] + 1]
    lanes = dict(_lanes(arcs, level))
    for edge in path.edges:
        (x1, y1, _), (x2, y2, _) = boxes[edge[0]], boxes[edge[1]]
        if edge not in lanes:
            x1, x2, y1 = x1 + width / 2, x2 + width / 2, y1 + _HEIGHT
            curves.append(
                {"edge": edge, "d": f"M{x1:.0f} {y1}L{x2:.0f} {y2 - 2}", "x": (x1 + x2) / 2 + 14, "y": (y1 + y2) / 2}
            )
            continue
        back = y2 <= y1
        side, y1, y2 = -1 if back else 1, y1 + 21, y2 + 9
        x1, x2 = (x + width * (not back) for x in (x1, x2))
        out, bend = side * (reach + _LANE * (lanes[edge] + 0.7)) - 6, 6 if y2 > y1 else -6
        d = f"M{x1:.0f} {y1}H{out - side * 6:.0f}q{side * 6} 0 {side * 6} {bend}"
        d += f"V{y2 - bend}q0 {bend} {-side * 6} {bend}H{x2 + side * 2:.0f}"
        curves.append({"edge": edge, "d": d, "x": out, "y": (y1 + y2) / 2})
    return boxes, curves


def _lanes(arcs: Sequence[Edge], level: Mapping[str, int]) -> Iterator[tuple[Edge, int]]:
    """Short arcs run nearest the nodes, and two on one side share a lane only if they do not overlap."""
    used: list[tuple[bool, int, int, int]] = []
    for edge in sorted(arcs, key=lambda edge: abs(level[edge[0]] - level[edge[1]])):
        back, (top, bottom) = level[edge[1]] <= level[edge[0]], sorted(level[node] for node in edge)
        lane = 1 + max((n for side, a, b, n in used if side == back and a <= bottom and top <= b), default=-1)
        used.append((back, top, bottom, lane))
        yield edge, lane


def _across(path: GraphTrace, layers: list[list[str]], width: float) -> tuple[Boxes, list[Row]]:
    boxes: Boxes = {}
    x, tallest = 0.0, max(map(len, layers))
    for layer in layers:
        own = max(len(path.label(node)) for node in layer) * _LETTER + 12
        boxes |= {node: (x, (n + (tallest - len(layer)) / 2) * (_HEIGHT + 6), own) for n, node in enumerate(layer)}
        x += own + _GAP
    curves = []
    for edge in path.edges:
        (x1, y1, own), (x2, y2, _) = boxes[edge[0]], boxes[edge[1]]
        x1, x2, y1, y2 = x1 + own, x2 - 2, y1 + _HEIGHT / 2, y2 + _HEIGHT / 2
        d = f"M{x1:.0f} {y1}C{x1 + 12:.0f} {y1} {x2 - 16:.0f} {y2} {x2:.0f} {y2}"
        curves.append({"edge": edge, "d": d, "x": (x1 + x2) / 2, "y": (y1 + y2) / 2})
    return boxes, curves
