"""Reading training examples, from an export or from any table of chats."""

import contextlib
import json
import logging
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from folkways.core.errors import ConfigError
from folkways.core.files.headers import ColumnSpec, TableRow
from folkways.core.files.tables import FileOptions, columns_in, read_fixed_table
from folkways.core.records import Message
from folkways.core.text import count, repair_surrogates

log = logging.getLogger("folkways")

Chat = tuple[Message, ...]
_CHATS, _PAIRS = ("messages",), ("prompt", "chosen", "rejected")
_ROLES = ("system", "user", "assistant")
_FILES = ("train.jsonl", "train.parquet", "train.csv")


@dataclass(frozen=True)
class PreferencePair:
    """A chat that ends with the user, and a better and a worse reply to it."""

    prompt: Chat
    chosen: Message
    rejected: Message


# A text alone is learnt whole.
Example = Chat | PreferencePair | str


def read_examples(data: Path, encoding: str | None = None) -> list[Example]:
    """The chats or preference pairs of a file, or of the training split in an export's folder.

    Raises:
        ConfigError: If there is no example, or a row is malformed.
    """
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
        problem = f"{path} should have 'messages' in each row, or 'prompt', 'chosen' and 'rejected'"
        raise ConfigError(f"{problem}, as export writes with --format sft or dpo. For a curriculum, add --raw.")
    columns = ColumnSpec(_CHATS if "messages" in names else _PAIRS, ("split",))
    examples: list[Example] = []
    test_rows = 0
    for row in read_fixed_table(path, columns, encoding):
        examples.append(_chat(row) if "messages" in names else _preference(row))
        test_rows += row.values.get("split") == "test"
    if not examples:
        raise ConfigError(f"{path} holds no example. Put one in each row.")
    if test_rows:
        message = "%s has %s of the test split. A model that learns them cannot be tested on them."
        log.warning(message, path, count(test_rows, "row"))
    return examples


def questions_of(examples: Iterable[Example]) -> Iterable[str]:
    """The distinct messages of the user in the examples, and the lines of the plain texts."""
    questions = []
    for example in examples:
        if isinstance(example, str):
            questions += example.splitlines()
        else:
            chat = example.prompt if isinstance(example, PreferencePair) else example
            questions += [message.content for message in chat if message.role == "user"]
    return dict.fromkeys(questions)


def _chat(row: TableRow) -> Chat:
    chat = _messages(row, "messages", None)
    roles = [message.role for message in chat if message.role != "system"]
    if roles[:1] != ["user"] or "assistant" not in roles:
        raise ConfigError(f"{row.place}: 'messages' should begin with the user's, and have an assistant's to learn.")
    return chat


def _preference(row: TableRow) -> PreferencePair:
    prompt = _messages(row, "prompt", "user")
    chosen, rejected = (_messages(row, name, "assistant") for name in ("chosen", "rejected"))
    if prompt[-1].role != "user" or any(len(reply) > 1 or reply[0].role != "assistant" for reply in (chosen, rejected)):
        problem = "'prompt' should end with the user, and the others each be one assistant's turn"
        raise ConfigError(f"{row.place}: {problem}.")
    return PreferencePair(prompt, chosen[0], rejected[0])


def _messages(row: TableRow, name: str, role: str | None) -> Chat:
    """The messages in a cell. If `role` is given, a plain text is one message in that role."""
    value: Any = row.values.get(name)
    if isinstance(value, str) and value.startswith("[{" if role else "["):
        with contextlib.suppress(RecursionError, ValueError):
            value = json.loads(value)
    if isinstance(value, str) and role:
        value = [{"role": role, "content": value}]
    if not isinstance(value, list) or not value:
        raise ConfigError(f"""{row.place}: '{name}' should be a list, as in [{{"role": "user", "content": "Hi"}}].""")
    for number, message in enumerate(value, 1):
        content = message.get("content") if isinstance(message, dict) else None
        if not (isinstance(content, str) and content.strip()) or message.get("role") not in _ROLES:
            needs = f"a text as its 'content', and as its 'role' one of {', '.join(_ROLES)}"
            raise ConfigError(f"{row.place}: message {number} of '{name}' needs {needs}.")
    return tuple(Message(role=message["role"], content=repair_surrogates(message["content"])) for message in value)
