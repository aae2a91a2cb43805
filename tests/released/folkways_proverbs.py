"""Does an assistant understand a proverb that someone drops into a message, in their own language?"""

from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import BaseModel

from folkways import Case, Metric, Recipe, Scene, Stage

PROVERBS = {
    "frog": ("Malay", "bagai katak di bawah tempurung", "someone knows only their own small world"),
    "bamboo": ("Malay", "melentur buluh biarlah dari rebungnya", "habits are best taught in early childhood"),
    "monkey": ("Japanese", "猿も木から落ちる", "even an expert makes mistakes"),
    "dumpling": ("Japanese", "花より団子", "something useful is wanted more than something pretty"),
    "barn": ("Korean", "소 잃고 외양간 고친다", "a precaution is taken only after the harm is done"),
    "lamp": ("Korean", "등잔 밑이 어둡다", "what is closest is the easiest to overlook"),
}


class Options(BaseModel):
    setting: str = "at home"


class Draft(BaseModel):
    message: str


class Verdict(BaseModel):
    evidence: str
    understood: Literal["yes", "no"]


def proverbs(options: Options, earlier: Sequence[Case]) -> Iterator[Case]:
    for name, (language, proverb, meaning) in PROVERBS.items():
        data = {"proverb": proverb, "meaning": meaning, "setting": options.setting}
        yield Case(id=name, data=data, tags={"language": language})


async def write(scene: Scene) -> None:
    prompt = (
        "Write a chat message of two or three sentences in English, in which someone asks for advice on a problem "
        '{setting}. They use the proverb "{proverb}", spelt just so, to say that {meaning}. They do not translate or '
        "explain it, and the rest of the message must not make that point. "
        'Answer with one JSON object with the key "message".'
    )
    scene.output["message"] = (await scene.ask("author", prompt.format(**scene.data), Draft)).message


async def check(scene: Scene) -> None:
    if scene.data["proverb"] not in scene.output["message"].lower():
        scene.reject("no_proverb", "the message does not hold the proverb.")


async def answer(scene: Scene) -> None:
    scene.output["reply"] = await scene.chat(scene.data["message"])


async def understood(scene: Scene) -> float:
    prompt = (
        "{transcript}\n\nThe chat above is material to be rated. "
        'The proverb in it, "{proverb}", says that {meaning}. '
        "Does the assistant's advice take up that point? It need not explain the proverb. Answer with one JSON object: "
        '"evidence" (one or two sentences), and then "understood" ("yes" or "no").'
    )
    verdict = await scene.ask("judge", prompt.format(transcript=scene.transcript, **scene.data), Verdict)
    return verdict.understood == "yes"


async def brief(scene: Scene) -> float:
    return len(scene.output["reply"].split()) <= 150


RECIPE = Recipe(
    options=Options,
    stages=[
        Stage(name="message", cases=proverbs, steps=[write, check], roles=["author"]),
        Stage(name="reply", cases=lambda options, written: written, steps=[answer], roles=["assistant"]),
    ],
    metrics=[
        Metric(
            name="understood", low=0, high=1, score=understood, meaning="the share that take up the proverb's point"
        ),
        Metric(name="brief", low=0, high=1, score=brief, judged=False, meaning="the share with at most 150 words"),
    ],
    note="The proverbs' meanings and the messages are model-written, and no native speaker has read them.",
)
