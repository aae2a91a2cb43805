"""Training examples, from an export or from any table of chats."""

import contextlib
import json
import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.files.headers import ColumnSpec, TableRow
from folkways.core.files.tables import FileOptions, columns_in, read_as_is
from folkways.core.records import Message
from folkways.core.text import count, repair

log = logging.getLogger("folkways")

Chat = tuple[Message, ...]
_CHATS, _PAIRS = ("messages",), ("prompt", "chosen", "rejected")
_ROLES = ("system", "user", "assistant")
_FILES = ("train.jsonl", "train.parquet", "train.csv")


@dataclass(frozen=True)
class PreferencePair:
    prompt: Chat
    chosen: Message
    rejected: Message


# A text alone is learnt whole.
Example = Chat | PreferencePair | str


def read_examples(data: Path, encoding: str | None = None) -> list[Example]:
    """`data` is a file, or the folder of an export, of which only the training split is read."""
    if not data.exists():
        raise ConfigError(f"There is nothing at {data}. Give the folder that export wrote, or a file.")
    path = next((data / name for name in _FILES if (data / name).exists()), None) if data.is_dir() else data
    if path is None and (data / "manifest.json").exists():
        raise ConfigError(f"{data} is a run. First save its chats: folkways export {data} --format sft --out DATA")
    if path is None and any(data.glob("test.*")):
        raise ConfigError(f"{data} has only a test split, which is not to be trained on. Its README.md says why.")
    if path is None:
        raise ConfigError(f"{data} has no {_FILES[0]}. Give what export wrote; or for a curriculum, add --raw.")
    names = columns_in(path, (*_CHATS, *_PAIRS), FileOptions(encoding=encoding))
    if "messages" not in names and not names >= set(_PAIRS):
        raise ConfigError(
            f"{path} should have 'messages' in each row, or 'prompt', 'chosen' and 'rejected', as export writes with "
            "--format sft or dpo. For a curriculum, add --raw."
        )
    columns = ColumnSpec(_CHATS if "messages" in names else _PAIRS, ("split",))
    found, tests = list[Example](), 0
    for row in read_as_is(path, columns, encoding):
        found.append(_chat(row) if "messages" in names else _preference(row))
        tests += row.values.get("split") == "test"
    if not found:
        raise ConfigError(f"{path} holds no example. Put one in each row.")
    if tests:
        log.warning(
            "%s has %s of the test split. A model that learns them cannot be tested on them.", path, count(tests, "row")
        )
    return found


def questions_of(examples: Iterable[Example]) -> Iterable[str]:
    def each(example: Example) -> Iterator[str]:
        if isinstance(example, str):
            yield from example.splitlines()
        else:
            chat = example.prompt if isinstance(example, PreferencePair) else example
            yield from (message.content for message in chat if message.role == "user")

    return dict.fromkeys(text for example in examples for text in each(example))


def _chat(row: TableRow) -> Chat:
    chat = _messages(row, "messages", None)
    roles = [message.role for message in chat if message.role != "system"]
    if roles[:1] != ["user"] or "assistant" not in roles:
        raise ConfigError(f"{row.place}: 'messages' should begin with the user's, and have an assistant's to learn.")
    return chat


def _preference(row: TableRow) -> PreferencePair:
    prompt, replies = _messages(row, "prompt", "user"), [_messages(row, name, "assistant") for name in _PAIRS[1:]]
    if prompt[-1].role != "user" or any([message.role for message in own] != ["assistant"] for own in replies):
        raise ConfigError(
            f"{row.place}: 'prompt' should end with the user, and the others each be one assistant's turn."
        )
    return PreferencePair(prompt, replies[0][0], replies[1][0])


def _messages(row: TableRow, name: str, role: str | None) -> Chat:
    """With `role`, a plain text is one message."""
    value: Any = row.values.get(name)
    if isinstance(value, str) and value.startswith("[{" if role else "["):
        with contextlib.suppress(RecursionError, ValueError):
            value = json.loads(value)
    if isinstance(value, str) and role:
        value = [{"role": role, "content": value}]
    if not isinstance(value, list) or not value:
        raise ConfigError(f"""{row.place}: '{name}' should be a list, as in [{{"role": "user", "content": "Hi"}}].""")
    for number, own in enumerate(value, 1):
        content = own.get("content") if isinstance(own, dict) else None
        if not (isinstance(content, str) and content.strip()) or own.get("role") not in _ROLES:
            raise ConfigError(
                f"{row.place}: message {number} of '{name}' needs a text as its 'content', and as its 'role' "
                f"one of {', '.join(_ROLES)}."
            )
    return tuple(Message(role=own["role"], content=repair(own["content"])) for own in value)
