"""Eight concurrent `local:` calls that share a prefix, against plain `generate` one after another.

Each round uses a new prefix, so that nothing is cached from the round before. Exits 1 if the median speed-up is
under the target, or if any greedy output differs.
"""

import argparse
import asyncio
import random
import statistics
import sys
import time

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from folkways.core.records import Message
from folkways.models.base import Request
from folkways.models.resolve import open_model, resolve_model
from folkways.models.spec import ModelSpec

TARGET = 3.0
TOPICS = ["the food", "the music", "the gifts", "the seating", "the travel", "the budget", "the clothes", "the guests"]


def make_prefix(tokenizer, tokens: int, seed: int) -> str:
    rng = random.Random(seed)
    people = ["An aunt", "A neighbour", "The cook", "A cousin", "The driver", "A colleague"]
    days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"]
    notes = " ".join(
        f"{rng.choice(people)} will see to {rng.choice(TOPICS)} on {rng.choice(days)}." for _ in range(tokens)
    )
    return tokenizer.decode(tokenizer.encode(f"{seed}. Notes for a village wedding. {notes}")[:tokens])


def plain(model, tokenizer, chats: list[list[dict[str, str]]], new_tokens: int) -> list[str]:
    texts = []
    for chat in chats:
        inputs = tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_tensors="pt").to(model.device)
        output = model.generate(**inputs, max_new_tokens=new_tokens, do_sample=False)
        texts.append(tokenizer.decode(output[0, inputs["input_ids"].shape[1] :], skip_special_tokens=True))
    return texts


async def batched(model, chats: list[list[dict[str, str]]], new_tokens: int) -> list:
    requests = [Request(tuple(Message(**m) for m in chat), max_tokens=new_tokens, temperature=0) for chat in chats]
    return await asyncio.gather(*map(model.complete, requests))


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--prefix-tokens", type=int, default=600)
    parser.add_argument("--new-tokens", type=int, default=64)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()

    tokenizer = AutoTokenizer.from_pretrained(args.model)
    reference = AutoModelForCausalLM.from_pretrained(args.model, dtype=torch.float32)
    ours = open_model(resolve_model(ModelSpec(model=f"local:{args.model}", device="cpu")), {})
    warm_up = [[{"role": "user", "content": "Hello"}]]
    plain(reference, tokenizer, warm_up, 4)
    await batched(ours, warm_up, 4)

    ratios, mismatches = [], 0
    for round_number in range(args.rounds):
        prefix = {"role": "system", "content": make_prefix(tokenizer, args.prefix_tokens, round_number)}
        chats = [[prefix, {"role": "user", "content": f"Write a long, detailed plan for {t}."}] for t in TOPICS]
        start = time.perf_counter()
        expected = plain(reference, tokenizer, chats, args.new_tokens)
        middle = time.perf_counter()
        replies = await batched(ours, chats, args.new_tokens)
        slow, fast = middle - start, time.perf_counter() - middle
        same = sum(reply.text == text for reply, text in zip(replies, expected, strict=True))
        ratios.append(slow / fast)
        mismatches += len(chats) - same
        print(
            f"generate {slow:.1f} s, local: {fast:.1f} s, {slow / fast:.1f}x; {same}/{len(chats)} outputs match; "
            f"{sum(reply.completion_tokens for reply in replies)} tokens written"
        )
    await ours.aclose()
    print(f"median {statistics.median(ratios):.1f}x (target {TARGET:g}x), {torch.get_num_threads()} threads")
    return int(statistics.median(ratios) < TARGET or mismatches > 0)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
