"""From messages to tokens. Training and use both go through this, so a model meets the prompt that it learnt."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import jinja2
import transformers

from folkways.core.errors import ConfigError
from folkways.core.records import Message
from folkways.models.markup import EMPTY_BLOCK, OpenBlock, markup_tokens, open_block, split_reply
from folkways.models.messages import thinking_switch, to_api_messages

# A chat by which to see what a template puts round an answer.
_QUESTION, _ANSWER = Message(role="user", content="The question."), Message(role="assistant", content="The answer.")


@dataclass(frozen=True)
class TokenizedPrompt:
    """A prompt as the model reads it.

    Attributes:
        block: Set if the reply starts inside a block of reasoning.
    """

    tokens: list[int]
    block: OpenBlock | None


class ChatTemplate:
    """A model's tokenizer and chat template. Raises ConfigError if it has no template.

    Attributes:
        lead_in: What a model that can think writes between its prompt and an answer without thought. Otherwise empty.
    """

    def __init__(self, source: str) -> None:
        self.tokenizer: Any = transformers.AutoTokenizer.from_pretrained(source)
        if not self.tokenizer.chat_template:
            raise ConfigError(f"{source} has no chat template. Name an instruction-tuned model.")
        special = {key: str(token) for key, token in self.tokenizer.added_tokens_decoder.items() if token.special}
        self._special = re.compile("|".join(map(re.escape, special.values())) or "(?!)")
        marks = markup_tokens(special.values())
        self._hidden_tokens = {key for key, token in special.items() if token not in marks}
        self._lead_in = functools.cache(self._find_lead_in)
        self.lead_in = self._lead_in(None)

    def prompt(
        self, messages: Sequence[Message], thinking: bool | None = None, *, constrained: bool = False
    ) -> TokenizedPrompt:
        """The prompt for the next reply. `constrained` says that a grammar will hold that reply to a schema."""
        text = self._text(messages, reply=True, thinking=thinking)
        # A grammar would keep the model from opening a block itself, so that is skipped for it.
        if thinking is False or (constrained and not open_block(text)):
            text += self._lead_in(thinking)
        return TokenizedPrompt(self._tokens(text), open_block(text))

    def decode(self, tokens: Sequence[int]) -> str:
        """The text, without special tokens but for those that mark reasoning or a tool call."""
        return str(self.tokenizer.decode([token for token in tokens if token not in self._hidden_tokens]))

    def ends_block(self, block: OpenBlock, tokens: list[int]) -> bool:
        """Whether the last tokens hold the block's closing tag. It may take several, but no more than it has bytes."""
        return block.closer in self.decode(tokens[-len(block.closer.encode()) :])

    def tokenize_example(self, messages: Sequence[Message]) -> tuple[list[int], list[int]]:
        """The prompt for the last message, and the tokens that should follow it, up to the end of the turn."""
        before = self._text(messages[:-1], reply=True)
        reply = self._escaped(messages[-1]).content.strip()
        parts, block = split_reply(reply), open_block(before)
        if not parts.reasoning:
            reply = self.lead_in + (parts.answer if self.lead_in else reply)
        elif block:
            reply = parts.reasoning + block.ending + parts.answer
        whole = self._text((*messages[:-1], _ANSWER), reply=False)
        after = whole.rpartition(_ANSWER.content)[2] if _ANSWER.content in whole else ""
        end_token = self._special.search(after)
        end = end_token[0] if end_token else self.tokenizer.eos_token
        prompt, both = self._tokens(before), self._tokens(before + reply + end)
        # Tokenised alone, the reply could gain a leading space that the model never writes.
        return prompt, both[len(prompt) :] if both[: len(prompt)] == prompt else self._tokens(reply + end)

    def passage(self, text: str) -> list[int]:
        """The tokens of a text outside any chat, as the base model first learnt from."""
        tokens = self.tokenizer(self._special.sub(_defused, text), verbose=False)["input_ids"]
        return [*tokens, self.tokenizer.eos_token_id]

    def _find_lead_in(self, thinking: bool | None) -> str:
        before = self._text((_QUESTION,), reply=True, thinking=thinking)
        if block := open_block(before):
            return block.ending
        whole = self._text((_QUESTION, _ANSWER), reply=False, thinking=thinking)
        between = whole[len(before) :].partition(_ANSWER.content)[0] if whole.startswith(before) else ""
        is_markup = between.strip() and split_reply(between + _ANSWER.content).answer == _ANSWER.content
        if "<think>" not in between and is_markup:
            return between
        if len({self._text((_QUESTION,), reply=True, thinking=switch) for switch in (True, False)}) == 2:
            return between if is_markup else ""
        # With no switch, a template that knows the tag does not show whether its model thinks. The user's word does.
        return EMPTY_BLOCK if thinking is False and "</think>" in str(self.tokenizer.chat_template) else ""

    def _text(self, messages: Sequence[Message], *, reply: bool, thinking: bool | None = None) -> str:
        escaped = [self._escaped(message) for message in messages]
        try:
            text = self._render(to_api_messages(escaped), reply, thinking)
            # Some templates, such as Phi-3-medium's, drop a system message without a word.
            if escaped[0].role != "system" or escaped[0].content.strip() in text:
                return text
        except jinja2.TemplateError:
            pass
        return self._render(to_api_messages(escaped, fold_system=True), reply, thinking)

    def _escaped(self, message: Message) -> Message:
        """The message with any control token in it kept as text, or a reply could forge a turn for the judge."""
        return Message(role=message.role, content=self._special.sub(_defused, message.content))

    def _render(self, messages: list[dict[str, str]], reply: bool, thinking: bool | None) -> str:
        switch = thinking_switch(thinking)
        return str(self.tokenizer.apply_chat_template(messages, add_generation_prompt=reply, tokenize=False, **switch))

    def _tokens(self, text: str) -> list[int]:
        return list(self.tokenizer(text, add_special_tokens=False, verbose=False)["input_ids"])


def _defused(token: re.Match[str]) -> str:
    """A special token with a zero-width space in it, so that it is read as text."""
    return f"{token[0][0]}\u200b{token[0][1:]}"
