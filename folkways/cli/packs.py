"""`pack new`, `pack import` and `pack search`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from folkways.cli.flags import pairs, settings
from folkways.cli.output import Json, print_json
from folkways.core.text import printable, user_path

pack = typer.Typer(no_args_is_help=True, help="Start, fill and search a knowledge pack.")


@pack.command("new")
def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder.")],
    format: Annotated[str, typer.Option("--format", metavar="FORMAT", help="xlsx, csv or yaml.")] = "xlsx",
    as_json: Json = False,
) -> None:
    """Write a starter pack, with example rows and help."""
    from folkways.knowledge.packs.writing import write_blank

    files = write_blank(user_path(folder), format)
    if as_json:
        print_json({"files": files})
    else:
        then = f"Replace the example rows, then run: folkways check pack {shlex.quote(str(folder))}"
        print(printable(f"Wrote {', '.join(map(str, files))}.\n{then}"))


@pack.command("import")
def import_(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="normad, mango, candle, culturebank or mc-signs.")],
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The data set's file, unzipped.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The pack's folder, new or not.")],
    mapping: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="CULTURE=REGION[/GROUP]", help="Where a culture's rows go. Repeatable."),
    ] = None,
    options: Annotated[list[str] | None, settings("pack, encoding, sheet or columns")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace an earlier import of this kind.")] = False,
    as_json: Json = False,
) -> None:
    """Add a public data set's rows to a pack, for the regions and groups that the pack has."""
    from folkways.cli.pack_tools import import_into
    from folkways.viewer.terminal.console import console
    from folkways.viewer.terminal.packs import draw_import

    chosen, settings = pairs(mapping, "--map", "Chinese=China/Han") or {}, pairs(options, "--set", "pack=DIR") or {}
    found = import_into(user_path(out), kind.lower(), user_path(file), chosen, settings, overwrite)
    if as_json:
        print_json(found)
    else:
        draw_import(console(), found)


@pack.command("search")
def search(
    query: Annotated[str, typer.Argument(metavar="QUERY")],
    identity: Annotated[str, typer.Option(metavar="NAME", help="Search only what applies to this identity.")],
    region: Annotated[str | None, typer.Option(metavar="NAME", help="Where several regions have it.")] = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, help="Entries of each kind.")] = 3,
    options: Annotated[list[str] | None, settings("pack, corpus, embedder, encoding, sheet or columns")] = None,
    as_json: Json = False,
) -> None:
    """Show the evidence that a query finds for an identity. This also builds a corpus's index."""
    from folkways.cli.pack_tools import search_pack
    from folkways.viewer.terminal.console import console
    from folkways.viewer.terminal.packs import draw_evidence
    from folkways.viewer.terminal.progress import setup_spinner

    with setup_spinner() as progress:
        found = search_pack(query, identity, region, limit, pairs(options, "--set", "corpus=FILE") or {}, progress)
    if as_json:
        print_json(found)
    else:
        draw_evidence(console(), found)
