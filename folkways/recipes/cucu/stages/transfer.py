"""The stage that classes each outcome that passed the culture filter, for a move to another country."""

from typing import Any, Self

from pydantic import BaseModel, Field, model_validator

from folkways.agents import prompting
from folkways.agents.schemas import one_of
from folkways.core.records import ChecklistItemResult
from folkways.recipes.cucu.metrics import TRANSFER, TRANSFER_CLASSES
from folkways.recipes.cucu.options import Options
from folkways.recipes.cucu.upstream import CuCuUpstream
from folkways.simulations.recipe import Case, CaseForecast, Scene, Stage, Upstream

_ClassName: Any = one_of(TRANSFER_CLASSES)


class TransferClass(BaseModel, title="Classing"):
    reason: str
    kind: _ClassName = Field(alias="class")
    adapted: str

    @model_validator(mode="after")
    def _is_adapted(self) -> Self:
        if self.kind == "target_modified" and not self.adapted.strip():
            raise ValueError("target_modified needs the rewritten objective in 'adapted'")
        return self


def transfer_stage(country: str) -> Stage:
    def cases(_: Options, earlier: Upstream) -> list[Case]:
        return [draft.case(draft.source.with_question(""), TRANSFER) for draft in CuCuUpstream(earlier).questions]

    async def classify(scene: Scene) -> None:
        prompt = prompting.user("cucu/transfer", source=scene.data, country=country)
        reply = await scene.models["critic"].generate_structured([prompt], TransferClass)
        items = [ChecklistItemResult(name=c, tags={"class": c}, met=c == reply.kind) for c in TRANSFER_CLASSES]
        scene.output = {
            "code": scene.data.outcome.code,
            "outcome": scene.data.outcome.text,
            "class": reply.kind,
            "reason": reply.reason,
            "adapted": reply.adapted if reply.kind == "target_modified" else "",
            "items": [item.model_dump() for item in items],
        }

    return Stage(
        name=TRANSFER,
        cases=cases,
        steps=[classify],
        incremental=True,
        roles=("critic",),
        options={"transfer": country},
        prompts=prompting.hashes("cucu/transfer", "cucu/outcome"),
        forecast=lambda earlier: CaseForecast(CuCuUpstream(earlier).questions_to_come, {"critic": (1, 1)}),
    )
