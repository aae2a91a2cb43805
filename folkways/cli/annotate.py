"""`annotate` and `agreement`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from folkways.cli.flags import pairs, settings
from folkways.cli.output import Json, print_json
from folkways.cli.report import Folder
from folkways.cli.run import Seed
from folkways.core.errors import ConfigError
from folkways.core.text import count, printable, user_path


def annotate(
    run: Folder,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR|FILE.html", help="For the two files; RUN/annotate by default.")
    ] = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, help="Episodes to draw.")] = 40,
    metric: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Ask only this. Repeatable; 'error_real' checks ExCAM.")
    ] = None,
    where: Annotated[
        list[str] | None, typer.Option(metavar="SUBGROUP=A,B", help="Only these, such as language=Malay. Repeatable.")
    ] = None,
    seed: Seed = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace earlier files, and any labels there.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Draw a sample for colleagues to rate, blind, as one offline page and as a spreadsheet."""
    from folkways.core.validation import listed
    from folkways.eval.human.sampling import draw_sample, run_in
    from folkways.store.reader import open_reader
    from folkways.viewer.annotation.page import write_page
    from folkways.viewer.annotation.workbook import write_workbook

    place = user_path(out or run / "annotate")
    page = place if place.suffix.lower() == ".html" else place / "annotate.html"
    sheet = page.with_suffix(".xlsx")
    with open_reader(run_in(user_path(run))) as reader:
        among = pairs(where, "--where", "language=Malay") or {}
        tasks = [put.task for put in draw_sample(reader, listed(",".join(metric or ())), among, limit, seed or 0)]
    for path in (path for path in (sheet, page) if path.exists() and not overwrite):
        raise ConfigError(f"{path} exists, and may hold someone's labels. Choose another --out, or add --overwrite.")
    write_page(page, tasks)
    write_workbook(sheet, tasks)
    questions = sum(len(task.questions) for task in tasks)
    if as_json:
        print_json({"page": str(page), "sheet": str(sheet), "tasks": len(tasks), "questions": questions})
    else:
        said = (
            f"{count(len(tasks), 'chat')}, with {count(questions, 'question')}. Send two or more people the page, or "
            f"the spreadsheet:\n  {page}\n  {sheet}\nPut the files that they send back in a folder, and run:\n"
            f"  folkways agreement --human FOLDER --run {shlex.quote(str(run))}"
        )
        print(printable(said))


def agreement(
    human: Annotated[
        list[str], typer.Option(metavar="FILE", help="People's ratings (item, rater, label), or a folder. Repeatable.")
    ],
    more: Annotated[list[str] | None, typer.Argument(metavar="[FILE]...", help="More of the people's files.")] = None,
    judge: Annotated[list[str] | None, typer.Option(metavar="FILE", help="Judges' ratings, in the same form.")] = None,
    run: Annotated[Path | None, typer.Option("--run", metavar="RUN", help="The run whose judges to use.")] = None,
    order: Annotated[
        str | None, typer.Option(metavar="LOW,...,HIGH", help="Read these labels as the points 1, 2, 3 and on.")
    ] = None,
    skip: Annotated[
        list[str] | None, typer.Option(metavar="LABEL", help="Count it as 'cannot tell'. Repeatable.")
    ] = None,
    by: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN", help="Also give figures by it, such as culture. Repeatable.")
    ] = None,
    options: Annotated[list[str] | None, settings("encoding, sheet, columns or labels")] = None,
    as_json: Json = False,
) -> None:
    """Measure how well people agree with each other, and each judge with them."""
    from folkways.core.files.headers import column_key
    from folkways.core.validation import listed, validate
    from folkways.eval.human import agreement as people
    from folkways.eval.human.ratings import SUBGROUPS, RatingOptions, read_ratings
    from folkways.viewer.tables.agreement import agreement_tables
    from folkways.viewer.terminal.console import console, draw_tables, plain

    by = list(dict.fromkeys(map(column_key, by or ())))
    if more and judge:
        raise ConfigError(f"It is unclear whose ratings {more[0]} holds. Put --human or --judge before each file.")
    reading = validate(RatingOptions, pairs(options, "--set", "columns=label:score") or {}, lambda _: "--set")
    ratings = read_ratings([*human, *(more or ())], reading, by), read_ratings(judge, reading, by) if judge else []
    found = people.agreement(*ratings, run and user_path(run), listed(order or ""), skip or (), by)
    if as_json:
        print_json(found)
        return
    draw_tables(out := console(), agreement_tables(found, by))
    if unseen := [name for name in SUBGROUPS if name not in by and any(r["by"] == name for r in found["people"])]:
        out.print(plain(f"Subgroups: add {' or '.join(f'--by {name}' for name in unseen)}."))
