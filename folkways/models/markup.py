"""The markup in which models write reasoning and tool calls, and telling it from an answer that quotes it."""

import itertools
import json
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

EMPTY_BLOCK = "<think>\n\n</think>\n\n"
# Some families add a prefix or a suffix, as in <seed:think> and <think:opensource>.
_TAG = r"(?:\w+[:|])?(?:think(?:ing|_fast|_faster)?|thoughts?|reasoning|scratchpad)(?::\w+)?"
# How a block of reasoning opens, and how it closes.
_BLOCKS = (
    (f"<{_TAG}>", f"</{_TAG}>"),
    (r"\[THINK\]", r"\[/THINK\]"),  # Mistral
    ("◁think▷", "◁/think▷"),  # Kimi-VL
    (r"<\|open\|>think<\|sep\|>", r"<\|close\|>think<\|sep\|>"),  # Kimi K3
    (r"<\|channel>thought", r"<channel\|>"),  # Gemma 4
    (r"<\|START_THINKING\|>", r"<\|END_THINKING\|>"),  # Cohere
    (r"<\|begin_of_thought\|>", r"<\|end_of_thought\|>"),  # OpenThinker
    (r"<\|inner_prefix\|>", r"<\|inner_suffix\|>"),  # Apertus
    (r"<\|plamo:begin_think:plamo\|>", r"<\|plamo:end_think:plamo\|>"),
)
_OPEN, _CLOSE = (re.compile("|".join(side), re.IGNORECASE) for side in zip(*_BLOCKS, strict=True))
# Blocks with no tags: Granite 3.2's, and gpt-oss's once a server has taken out the special tokens.
_UNTAGGED = (
    (re.compile(r"Here(?: is|'s) my thought process:"), re.compile(r"Here(?: is|'s) my response:")),
    (re.compile(r"analysis(?=[A-Z])"), re.compile("assistantfinal")),
)
# gpt-oss, Muse and Inkling write a series of messages, each under a header that says what it is.
_HEADER = re.compile(
    r"(?:<\|(?:end|eom|end_message)\|>\s*)?(?:"
    r"(?:<\|start\|>assistant)?(?: ?to=[\w.]+)?<\|channel\|>(?:[^<]|<\|constrain\|>){1,200}(?:<\|message\|>|\Z)"
    r"|(?:<\|start\|>assistant ?|\A)to=[\w.]+<\|message\|>|<\|start\|>assistant<\|message\|>"
    r"|(?:<\|message_model\|>)?<\|content_(?:thinking|text|invoke_tool_json)\|>)"
)
_MESSAGE_END = re.compile(r"<\|(?:end|return|call|eom|eot|end_message|content_model_end_sampling)\|>.*", re.DOTALL)
# What some families put round the answer. The first two count only after reasoning.
_PLAIN_WRAPPERS = (("<answer>", "</answer>"), ("<response>", "</response>"))
_WRAPPERS = (
    ("<|START_RESPONSE|>", "<|END_RESPONSE|>"),
    ("<|START_TEXT|>", "<|END_TEXT|>"),
    ("<|begin_of_solution|>", "<|end_of_solution|>"),
    ("<|open|>response<|sep|>", "<|close|>response<|sep|>"),
)
_TOOL_CALL = re.compile(
    r"(?:<(?:\w+[:|_])?(?:tool_calls?|function_calls?)>|<function=[\w.-]+>|\[TOOL_CALLS\]|<\|python_tag\|>"
    r"|<\|(?:tool_call|tool_call_start|tool_calls_section_begin|START_ACTION)\|?>|<｜tool▁calls▁begin｜>)"
    # Its arguments follow, or the tool's name and then they.
    r"\s*(?:[{\[<]|[\w.:-]+\s*[{\[<(])"
)
_TOKEN = re.compile(
    r"think|thought|channel|inner_|tool.call|python_tag|_solution|content_text|content_invoke"
    r"|<\|(?:start|end|eom|message|end_message|message_model|constrain|open|close|sep)\|>"
    r"|(?:START|END)_(?:RESPONSE|TEXT|ACTION)",
    re.IGNORECASE,
)
_QUOTES = tuple("`\"'“‘«「『(（")


class ReplyParts(NamedTuple):
    """A reply's text, split into its answer and its reasoning."""

    answer: str
    reasoning: str = ""
    calls_tool: bool = False


class OpenBlock(NamedTuple):
    """A block of reasoning that a prompt opens at its end, for the model to go on with.

    Attributes:
        opener: Its opening tag.
        closer: Its closing tag.
        ending: The text that closes it, up to where the answer starts.
    """

    opener: str
    closer: str
    ending: str


def split_reply(text: str, *, cut_off: bool = False, reasoned: bool = False) -> ReplyParts:
    """Split a reply's text into its answer and its reasoning.

    Args:
        cut_off: Whether the reply ended early, so that a block may lack its closing tag.
        reasoned: Whether reasoning has already been taken out of it.
    """
    text = text.strip()
    if "<|" in text and (messages := _split_by_headers(text)):
        return messages
    thoughts: list[str] = []
    while block := _leading_block(text, cut_off, reasoned or bool(thoughts)):
        thought, text = map(str.strip, block)
        thoughts.append(thought)
    for start, end in (*_WRAPPERS, *(_PLAIN_WRAPPERS if thoughts else ())):
        if text.startswith(start):
            text = text.removeprefix(start).replace(end, "", 1).strip()
    return ReplyParts(text, "\n".join(filter(None, thoughts)), _ends_in_tool_call(text))


def open_block(prompt: str) -> OpenBlock | None:
    """The block of reasoning that a rendered prompt leaves open, if any."""
    tail = prompt.rstrip()[-60:]
    opener = next((match[0] for match in _OPEN.finditer(tail) if match.end() == len(tail)), None)
    if opener is None:
        return None
    pattern = next(closes for opens, closes in _BLOCKS if re.fullmatch(opens, opener, re.IGNORECASE))
    closer = f"</{opener[1:]}" if pattern == _BLOCKS[0][1] else pattern.replace("\\", "")
    # Models that write <think> on a line of its own are trained on this spacing for an empty block.
    spaced = closer == "</think>" and prompt.endswith("\n")
    return OpenBlock(opener, closer, f"\n{closer}\n\n" if spaced else closer)


def markup_tokens(special: Iterable[str]) -> set[str]:
    """The special tokens that a decoder must keep, or the markup could not be read."""
    tokens = set(filter(_TOKEN.search, special))
    # In Phi and others, these only end a turn.
    return tokens if "<|message|>" in tokens else tokens - {"<|start|>", "<|end|>", "<|eom|>"}


def _leading_block(text: str, cut_off: bool, reasoned: bool) -> tuple[str, str] | None:
    """The reasoning that the text starts with, and the rest."""
    if opened := _OPEN.match(text):
        return _opened_block(text[opened.end() :], cut_off)
    for opener, closer in _UNTAGGED:
        if (opened := opener.match(text)) and ((closed := closer.search(text)) or cut_off):
            return (text[opened.end() : closed.start()], text[closed.end() :]) if closed else (text[opened.end() :], "")
    # The prompt may have opened the block, so that the reply has only the closing tag.
    if text.startswith(("{", "```json")) and _is_json_with_tag(text):
        return None
    for closed in _unquoted(_CLOSE, text):
        before, after = text[: closed.start()], text[closed.end() :]
        if not _is_mid_sentence(before, after):
            # A pair of tags further in is part of the answer, and so is one in the middle of a line after reasoning.
            is_answer = any(_unquoted(_OPEN, before)) or (reasoned and before and not before.endswith("\n"))
            return None if is_answer else (before, after)
    return None


def _opened_block(rest: str, cut_off: bool) -> tuple[str, str] | None:
    """Split what follows an opening tag into the reasoning and the rest. None if the tag is only spoken of."""
    closers = list(_CLOSE.finditer(rest))
    if not closers:
        # As in "<think> is a tag that ...".
        return None if not cut_off and re.match(r" [^\sA-Z]", rest) else (rest, "")
    # Reasoning can itself quote the closing tag.
    plain = (c for c in closers if not (rest.endswith(_QUOTES, 0, c.start()) and re.match("[`\"'”’]", rest[c.end() :])))
    closed = next(plain, closers[-1])
    inside, after = rest[: closed.start()], rest[closed.end() :]
    # As in "<think> and </think> are ..." and "<think>...</think> tags hold ...".
    is_named = re.fullmatch(r" \w{1,5} | ?(?:\.\.\.|…) ?", inside) and re.match(r" [^\sA-Z\d{]", after)
    return None if is_named else (inside, after)


def _is_json_with_tag(text: str) -> bool:
    """Whether the tag stands inside the object that the text starts with, and not after a draft of one."""
    if not (closed := _CLOSE.search(text)):
        return False
    try:
        return json.JSONDecoder(strict=False).raw_decode(text, text.index("{"))[1] > closed.start()
    except (ValueError, RecursionError):
        return True


def _unquoted(markup: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """The matches that are not quoted, among the first hundred: a model that loops can write a tag without end."""
    return (match for match in itertools.islice(markup.finditer(text), 100) if not _is_quoted(text, match))


def _is_quoted(text: str, match: re.Match[str]) -> bool:
    """Whether a match stands in quotation marks or in code."""
    before, after = text[: match.start()], text[match.end() :]
    in_marks = before.endswith(_QUOTES) and after.startswith(tuple("`\"'”’»」』)）"))
    in_fence = before.count("```") % 2 and "```" in after
    in_span = before.rpartition("\n")[2].replace("```", "").count("`") % 2 and "`" in after.partition("\n")[0]
    return bool(in_marks or in_fence or in_span)


def _is_mid_sentence(before: str, after: str) -> bool:
    if not before.strip() or before.rstrip(" ").endswith("\n"):
        return False
    return bool(re.match(r"[.,;:。，、]| [a-z]", after) or (re.search(r"[\w,:] \Z", before[-2:]) and after[:1] != "\n"))


def _split_by_headers(text: str) -> ReplyParts | None:
    """The parts of a reply that is a series of messages under headers. None for any other reply."""
    headers = list(_HEADER.finditer(text))
    # The first header may be in the prompt. Then the next must follow the end of a message.
    if not headers or (headers[0].start() and not _follows_message(text, headers[0])):
        return None
    answers, thoughts = list[str](), [text[: headers[0].start()]]
    calls_tool = False
    for header, end in zip(headers, [*(match.start() for match in headers[1:]), len(text)], strict=True):
        body = _MESSAGE_END.sub("", text[header.end() : end]).strip()
        calls_tool = bool(re.search(r"to=(?!self\b|user\b)|invoke_tool", header[0]))
        is_answer = re.search(r"final|to=user|content_text|assistant<\|message", header[0])
        (answers if is_answer and not calls_tool else thoughts).append(body)
    return ReplyParts("\n\n".join(answers), "\n".join(filter(None, thoughts)).strip(), calls_tool)


def _follows_message(text: str, header: re.Match[str]) -> bool:
    is_quoted = _is_quoted(text, header) or "<|message|>" in text[: header.start()]
    return bool(_MESSAGE_END.match(header[0])) and not is_quoted


def _ends_in_tool_call(text: str) -> bool:
    """Whether the text ends in a tool call. An answer that only shows one has it in code, or goes on in prose."""
    if not text.endswith((">", "}", "]", ")")):
        return False
    # Llama writes the bare object.
    if re.match(r'\{\s*(?:"type": ?"function",\s*)?"name": ?"[\w.-]+",\s*"(?:parameters|arguments)": ?\{', text):
        return True
    return any(not re.search(r"\w \Z", text[: match.start()][-2:]) for match in _unquoted(_TOOL_CALL, text))
