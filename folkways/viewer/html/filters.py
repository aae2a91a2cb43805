"""Text from models and users as HTML. Everything is escaped, and nothing in it can run or fetch."""

import difflib
import functools
from collections.abc import Iterator, Sequence
from pathlib import Path

import jinja2
import regex
from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from folkways.core.records import Row
from folkways.core.text import count, to_json
from folkways.knowledge.languages import code_for
from folkways.viewer.html.detail_schemas import detail, output, unlocated
from folkways.viewer.tables.base import as_flag
from folkways.viewer.tables.costs import dollars

# Words, but single characters in scripts that have no spaces.
_TOKENS = regex.compile(
    r"(?=[\p{Hani}\p{Hira}\p{Kana}\p{Thai}\p{Laoo}\p{Khmr}\p{Mymr}])\X|[\w\p{M}]+|\s+|.", regex.DOTALL
)
# Beyond this many characters, a diff or Markdown could take seconds, so the text is shown as it is.
_LONGEST = 40_000


@functools.cache
def _markdown() -> MarkdownIt:
    """Links and images stay as they were typed. A live one could hide its address under words that a model chose."""
    parser = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
    return parser.disable(["link", "autolink", "image", "reference"])


def markdown(text: str) -> Markup:
    if len(text) > _LONGEST:
        return Markup('<div class="raw">{}</div>').format(text)
    # Each block takes its own direction, so that an Arabic list is not numbered on the left.
    return Markup(regex.sub(r"<(p|ul|ol|h\d|blockquote|table)(?=[ >])", r'<\1 dir="auto"', _markdown().render(text)))


def marked(text: str, errors: Sequence[Row]) -> Markup:
    """ExCAM's spans, by their offsets. Markdown would move those, so the text stays as typed."""
    parts, done = [], 0
    for error in sorted(errors, key=lambda error: error["start"]):
        start = max(error["start"], done)
        mark = Markup('<mark class="{0}" title="{1}">{2}<sup>{0}</sup></mark>')
        parts += [
            escape(text[done:start]),
            mark.format(error["severity"], error["explanation"], text[start : error["end"]]),
        ]
        done = max(done, error["end"])
    return Markup("").join((*parts, text[done:]))


def diff(new: str, old: str) -> Markup:
    return escape(new) if len(new + old) > _LONGEST else Markup("").join(_changes(*map(_TOKENS.findall, (old, new))))


def _changes(old: list[str], new: list[str]) -> Iterator[Markup]:
    for kind, start, end, first, last in difflib.SequenceMatcher(str.isspace, old, new).get_opcodes():
        gone, come = "".join(old[start:end]), "".join(new[first:last])
        if kind == "equal":
            yield escape(come)
        else:
            yield from (
                Markup("<{0}>{1}</{0}>").format(tag, text) for tag, text in (("del", gone), ("ins", come)) if text
            )


@functools.cache
def lang(name: str | None) -> str:
    """So that a browser picks Japanese forms of characters for Japanese, and breaks Thai between words."""
    try:
        return code_for(name) if name else ""
    except ValueError:
        return ""


TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parents[1] / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.filters |= {
    own.__name__: own for own in (as_flag, detail, diff, dollars, lang, markdown, marked, output, to_json, unlocated)
}
TEMPLATES.filters |= {"counted": count, "number": "{:,}".format, "words": lambda name: str(name).replace("_", " ")}
