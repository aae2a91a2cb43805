"""The arguments and flags that several commands share, and the parsing of KEY=VALUE entries."""

import logging
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from folkways.core.errors import ConfigError

log = logging.getLogger("folkways")

# The values of a flag that can be given several times.
Repeated = list[str] | None

Folder = Annotated[Path, Argument(metavar="RUN", help="A run folder.")]
Spec = Annotated[str, Argument(metavar="SPEC", help="Such as openai:NAME or openai:NAME@URL.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
By = Annotated[
    Repeated, Option(metavar="SUBGROUP", help="Also print by a subgroup, such as region or topic. Repeatable.")
]
Seed = Annotated[int | None, Option(metavar="N", help="Seeds the sample and all other random choices; 0 by default.")]
Concurrency = Annotated[int | None, Option(metavar="N", help="Model calls in flight, run-wide; 16 by default.")]
Budget = Annotated[
    float | None, Option(metavar="USD", help="Stop, resumably, when the folder's calls have cost about this.")
]
Redo = Annotated[bool, Option("--redo", help="Accept a change that supersedes finished work.")]


def set_flag(keys: str) -> Any:
    """The flag --set, with help that names the `keys` which it takes."""
    return Option("--set", metavar="KEY=VALUE", help=f"{keys}. Repeatable.")


def parse_pairs(entries: Repeated, example: str, flag: str = "--set") -> dict[str, str]:
    """Read a flag's KEY=VALUE entries. Raises ConfigError, which shows `example`, for one of another form."""
    pairs: dict[str, str] = {}
    for entry in entries or ():
        key, equals, value = (part.strip() for part in entry.partition("="))
        if not equals or not key:
            raise ConfigError(f"{flag} takes a name, '=' and a value, as in {flag} {example}.")
        if key == "assistant" and key in pairs:
            raise ConfigError("--role names one model for a role. For several assistants, repeat --assistant SPEC.")
        if pairs.get(key, value) != value:
            log.warning("%s %s is given twice, and the last one wins. A list is written with commas.", flag, key)
        pairs[key] = value
    return pairs
