"""The commands `pack new`, `pack import` and `pack search`."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from folkways.cli.flags import Json, Repeated, parse_pairs, set_flag
from folkways.cli.output import print_json, print_result
from folkways.core.text import printable, user_path

pack = Typer(no_args_is_help=True, help="Start, fill and search a knowledge pack.")


@pack.command("new")
def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new folder.")],
    format: Annotated[str, Option("--format", metavar="FORMAT", help="xlsx, csv or yaml.")] = "xlsx",
    as_json: Json = False,
) -> None:
    """Write a starter pack, with example rows and help."""
    from folkways.knowledge.packs.writing import write_blank

    files = write_blank(user_path(folder), format)
    if as_json:
        print_json({"files": files})
    else:
        next_step = f"Replace the example rows, then run: folkways check pack {shlex.quote(str(folder))}"
        print(printable(f"Wrote {', '.join(map(str, files))}.\n{next_step}"))


@pack.command("import")
def import_(
    kind: Annotated[str, Argument(metavar="KIND", help="normad, mango, candle, culturebank or mc-signs.")],
    file: Annotated[Path, Argument(metavar="FILE", help="The data set's file, unzipped.")],
    out: Annotated[Path, Option(metavar="DIR", help="The pack's folder, new or not.")],
    mapping: Annotated[
        Repeated, Option("--map", metavar="CULTURE=REGION[/GROUP]", help="Where a culture's rows go. Repeatable.")
    ] = None,
    options: Annotated[Repeated, set_flag("pack, encoding, sheet or columns")] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace an earlier import of this kind.")] = False,
    as_json: Json = False,
) -> None:
    """Add a public data set's rows to a pack, for the regions and groups that the pack has."""
    from folkways.cli.pack_tools import import_into
    from folkways.viewer.terminal.packs import draw_import

    cultures = parse_pairs(mapping, "Chinese=China/Han", "--map")
    settings = parse_pairs(options, "pack=DIR")
    result = import_into(user_path(out), kind.lower(), user_path(file), cultures, settings, overwrite=overwrite)
    print_result(result, draw_import, as_json=as_json)


@pack.command("search")
def search(
    query: Annotated[str, Argument(metavar="QUERY")],
    identity: Annotated[str, Option(metavar="NAME", help="Search only what applies to this identity.")],
    region: Annotated[str | None, Option(metavar="NAME", help="Where several regions have it.")] = None,
    limit: Annotated[int, Option(metavar="N", min=1, help="Entries of each kind.")] = 3,
    options: Annotated[Repeated, set_flag("pack, corpus, embedder, encoding, sheet or columns")] = None,
    as_json: Json = False,
) -> None:
    """Show the evidence that a query finds for an identity. This also builds a corpus's index."""
    from folkways.cli.pack_tools import search_pack
    from folkways.viewer.terminal.packs import draw_evidence

    evidence = search_pack(query, parse_pairs(options, "corpus=FILE"), identity=identity, region=region, limit=limit)
    print_result(evidence, draw_evidence, as_json=as_json)
