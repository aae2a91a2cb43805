"""From a URL to its page."""

import functools
import re
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from folkways.core.errors import ConfigError
from folkways.core.validation import validate
from folkways.eval.browser.episode_list import EpisodeQuery, list_episodes
from folkways.eval.browser.index import RunIndex
from folkways.viewer.html import report
from folkways.viewer.html.filters import TEMPLATES
from folkways.viewer.html.graph_svg import FORMATS, path_of
from folkways.viewer.web import episode, heatmap

_EPISODE = re.compile(r"/episodes/([0-9a-f]+)(?:/(\w+)|\.(\w+))?")
_STATIC = {"/app.js": "text/javascript", "/icon.svg": "image/svg+xml"}
_TAG = "tag."


@dataclass(frozen=True)
class Response:
    text: str
    kind: str = "text/html"
    status: HTTPStatus = HTTPStatus.OK


def url(path: str, query: Mapping[str, Any] | None = None, **more: Any) -> str:
    own = {name: value for name, value in {**(query or {}), **more}.items() if value not in (None, "")}
    return f"{path}?{urlencode(own)}" if own else path


def answer(snapshot: RunIndex, path: str, query: dict[str, str]) -> Response:
    render = functools.partial(_render, snapshot, path, query)
    try:
        if path in _STATIC:
            return Response(Path(__file__).with_name(path[1:]).read_text(encoding="utf-8"), _STATIC[path])
        if path == "/":
            return render("overview", **report.about(snapshot.overview), heat=heatmap.maps(snapshot.overview, query))
        if path == "/report":
            return Response(report.render(snapshot.overview))
        if path == "/episodes":
            tags = {name.removeprefix(_TAG): value for name, value in query.items() if name.startswith(_TAG)}
            listing = list_episodes(snapshot, validate(EpisodeQuery, {**query, "tags": tags}, lambda _: "The address"))
            return render("episodes", listing=listing, facets=snapshot.facets[listing.filters.stage or ""])
        if (asked := _EPISODE.fullmatch(path)) and (found := snapshot.episode(asked[1])):
            if asked[3] in FORMATS:
                return Response(
                    FORMATS[asked[3]](path_of(found)), "image/svg+xml" if asked[3] == "svg" else "text/plain"
                )
            if not asked[3] and (tab := asked[2] or "graph") in episode.TABS:
                return render(f"episode/{tab}", **episode.values(snapshot, found, tab, query))
    except ConfigError as error:
        return Response(render("problem", said=str(error)).text, status=HTTPStatus.BAD_REQUEST)
    said = "There is no such page. An episode has one once it has ended."
    return Response(render("problem", said=said).text, status=HTTPStatus.NOT_FOUND)


def _render(snapshot: RunIndex, path: str, query: dict[str, str], template: str, **values: Any) -> Response:
    shared = {"name": snapshot.overview.folder.resolve().name, "manifest": snapshot.manifest, "state": snapshot.state}
    here = functools.partial(url, path, query)
    return Response(
        TEMPLATES.get_template(f"web/{template}.html.j2").render(shared | values, url=url, here=here, route=path)
    )
