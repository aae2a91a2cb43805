"""From messages to tokens. Training and use both go through this, so a model meets the prompt that it learnt."""

import re
from collections.abc import Sequence
from typing import Any

import jinja2
import transformers

from folkways.errors import ConfigError
from folkways.models.chat import wire
from folkways.records import Message


class Template:
    def __init__(self, source: str) -> None:
        self.tokenizer: Any = transformers.AutoTokenizer.from_pretrained(source)
        if not self.tokenizer.chat_template:
            raise ConfigError(f"{source} has no chat template. Name an instruction-tuned model.")
        special = [str(token) for token in self.tokenizer.added_tokens_decoder.values() if token.special]
        self._special = re.compile("|".join(map(re.escape, special)) or "(?!)")

    def prompt(self, messages: Sequence[Message]) -> list[int]:
        return self._tokens(self._text(messages, reply=True))

    def lesson(self, messages: Sequence[Message]) -> tuple[list[int], list[int]]:
        """The prompt for the last message, and the tokens that should follow it, up to the end of the turn."""
        before, whole = self._text(messages[:-1], reply=True), self._text(messages, reply=False)
        reply = self._plain(messages[-1]).content.strip()
        after = whole[whole.rindex(reply) + len(reply) :] if reply in whole else ""
        end = found[0] if (found := self._special.search(after)) else self.tokenizer.eos_token
        prompt, both = self._tokens(before), self._tokens(before + reply + end)
        # Tokenised alone, the reply could gain a leading space that the model never writes.
        return prompt, both[len(prompt) :] if both[: len(prompt)] == prompt else self._tokens(reply + end)

    def passage(self, text: str) -> list[int]:
        """A text outside any chat, as the base model first learnt from."""
        tokens = self.tokenizer(self._special.sub(_broken, text), verbose=False)["input_ids"]
        return [*tokens, self.tokenizer.eos_token_id]

    def _text(self, messages: Sequence[Message], *, reply: bool) -> str:
        plain = [self._plain(message) for message in messages]
        try:
            text = self._render(wire(plain), reply)
            # Some templates, such as Phi-3-medium's, drop a system message without a word.
            if plain[0].role != "system" or plain[0].content.strip() in text:
                return text
        except jinja2.TemplateError:
            pass
        return self._render(wire(plain, fold_system=True), reply)

    def _plain(self, message: Message) -> Message:
        """A control token spelt out in a message must stay text, or a reply could forge a turn for the judge."""
        return Message(role=message.role, content=self._special.sub(_broken, message.content))

    def _render(self, messages: list[dict[str, str]], reply: bool) -> str:
        return str(self.tokenizer.apply_chat_template(messages, add_generation_prompt=reply, tokenize=False))

    def _tokens(self, text: str) -> list[int]:
        return list(self.tokenizer(text, add_special_tokens=False, verbose=False)["input_ids"])


def _broken(token: re.Match[str]) -> str:
    return f"{token[0][0]}\u200b{token[0][1:]}"
