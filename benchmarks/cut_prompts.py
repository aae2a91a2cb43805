"""How often cut prompts and dropped system messages are noticed, and honest servers accused, with real tokenizers.

    python benchmarks/cut_prompts.py SAMPLES TOKENIZER...

SAMPLES is the folder of public samples. A tokenizer is a hub id, a tokenizer.json or the name of a tiktoken encoding.
The servers are simulated: only their counts matter. Each trial is a fresh run, so its first calls are in the figures.
"""

import asyncio
import functools
import json
import random
import sys
from collections import Counter, defaultdict
from pathlib import Path

import tiktoken
import tokenizers
import yaml

from folkways.core.records import Message
from folkways.models.prompt_check import PromptCheck

TRIALS = 6
DATA = Path(__file__).parents[1] / "folkways/knowledge/data"


def texts_by_language(samples):
    found = {
        f"care-{name}": [
            row["question"] + " " + row["answer"]
            for row in json.loads((samples / f"care/{name}-test.json").read_bytes())
        ]
        for name in ("Arabic", "Chinese", "Japanese")
    }
    found["english"] = [row["answer"] for row in json.loads((samples / "health_forums/icliniqQAs.json").read_bytes())]
    for name in ("Korean", "Pashto"):
        entries = json.loads((samples / f"calmqa/dataset-specific-{name.lower()}.json").read_bytes())["entries"]
        found[name] = [entry["question"]["translations"][name]["text"] for entry in entries]
    for name in ("thailand", "vietnam", "indonesia"):
        scenarios = yaml.safe_load((DATA / f"starter/{name}.yaml").read_bytes())
        found[name] = [text for scenario in scenarios for text in scenario["public"].values() if isinstance(text, str)]
    found["repetitive"] = ["ha " * 40, "哈" * 60, "5" * 90, "ๆ" * 80, "- " * 40, "Try this first. " * 12]
    return {name: [text[:400] for text in texts] for name, texts in found.items()}


def counter(name):
    if name in tiktoken.list_encoding_names():
        return lambda text: len(tiktoken.get_encoding(name).encode_ordinary(text))
    load = tokenizers.Tokenizer.from_file if Path(name).is_file() else tokenizers.Tokenizer.from_pretrained
    (tokenizer := load(name)).no_truncation()
    return lambda text: len(tokenizer.encode(text, add_special_tokens=False))


def prompts(texts, draw, system):
    """Three dialogues, with a transcript of each for a judge, and three long histories."""

    def message(role, most):
        return Message(role=role, content=" ".join(draw.choices(texts, k=draw.randint(1, most))))

    head = (Message(role="system", content=system),) if system else ()
    for _ in range(3):
        chat = [message("user", 1)]
        for _ in range(6):
            yield (*head, *chat)
            chat += [message("assistant", 10), message("user", 1)]
        yield (*head, Message(role="user", content="\n".join(each.content for each in chat)))
    for _ in range(3):
        turns = [message(role, 4) for _ in range(draw.randint(5, 20)) for role in ("user", "assistant")]
        yield (*head, *turns, message("user", 1))


def read(server, sizes, has_system, context):
    """The tokens that a server counts, of messages with these sizes."""
    total = sum(sizes)
    if server == "drops the system message":
        return total - sizes[0] * has_system
    if server == "honest" or total <= context:
        return total
    if server == "drops the oldest messages":
        kept = list(sizes)
        while sum(kept) > context and len(kept) > 1 + has_system:
            del kept[has_system]
        return min(sum(kept), context)
    return context // 2 + 2 if server == "cuts to half its context" else context


async def trial(server, tokens, calls, context):
    check, found = PromptCheck(), Counter()

    def count(messages, server=server):
        return read(server, [tokens(m.content) + 4 for m in messages], messages[0].role == "system", context) + 3

    async def recount(messages):
        found["extra"] += 1
        return count(messages)

    for messages in calls:
        finding = await check.examine(messages, count(messages), recount)
        kind = "lost" if count(messages) < count(messages, "honest") else "whole"
        found.update([kind, f"{kind} accused"] if finding != "whole" else [kind])
    return found


def main():
    texts, totals = texts_by_language(Path(sys.argv[1])), defaultdict(Counter)
    counters = {name: counter(name) for name in sys.argv[2:]}
    counters |= {"len/4": lambda text: len(text) // 4, "words": lambda text: len(text.split())}
    cutting = ("cuts to its context", "cuts to half its context", "drops the oldest messages")
    for tokens in counters.values():
        tokens = functools.cache(tokens)
        for language, own in texts.items():
            for number in range(TRIALS):
                draw = random.Random(f"{language}{number}")
                words = (10, 50, 200)[number % 3]
                system = " ".join(" ".join(draw.choices(texts["english"], k=12)).split()[:words])
                # A third of the contexts are no round number.
                context = (2048, 4096, 3300)[number // 2]
                plain = list(prompts(own, draw, system if number % 2 else ""))
                for server in ("honest", *cutting):
                    totals[server] += asyncio.run(trial(server, tokens, plain, context))
                briefed = [(Message(role="system", content=system), *call[number % 2 :]) for call in plain]
                server = "drops the system message"
                totals[f"{server}, of {words} words"] += asyncio.run(trial(server, tokens, briefed, context))
    for server, found in totals.items():
        noticed = f"noticed {found['lost accused'] / found['lost']:.1%} of {found['lost']:,}; " if found["lost"] else ""
        runs = len(counters) * len(texts) * (TRIALS // 3 if "system" in server else TRIALS)
        accused = f"accused {found['whole accused']} of {found['whole']:,} whole; " if found["whole"] else ""
        print(f"{server}: {noticed}{accused}{found['extra'] / runs:.1f} extra calls a run")


if __name__ == "__main__":
    main()
