"""Flags that several commands share."""

import logging

import typer

from folkways.core.errors import ConfigError

log = logging.getLogger("folkways")


def pairs(entries: list[str] | None, flag: str, example: str) -> dict[str, str] | None:
    found: dict[str, str] = {}
    for entry in entries or ():
        key, equals, value = (part.strip() for part in entry.partition("="))
        if not equals or not key:
            raise ConfigError(f"{flag} takes a name, '=' and a value, as in {flag} {example}.")
        if key == "assistant" and key in found:
            raise ConfigError("--role names one model for a role. For several assistants, repeat --assistant SPEC.")
        if found.get(key, value) != value:
            log.warning("%s %s is given twice, and the last one wins. A list is written with commas.", flag, key)
        found[key] = value
    return found or None


def settings(keys: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option("--set", metavar="KEY=VALUE", help=f"{keys}. Repeatable.")
    return option
