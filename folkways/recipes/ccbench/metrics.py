"""CCBENCH's metrics, and ours on twins."""

from collections.abc import Sequence
from typing import Any

from folkways.store.scorecard import ItemSubgroup, Metric, Scorecard, rate

VERIFY, ANSWER, TWIN_ANSWER = "verify", "answer", "twin_answer"
_BANDS = ("0-24%", "25-49%", "50-74%", "75-100%")
_SLICES = (
    ItemSubgroup(
        by="norms", group="inferable", tags={"inferable": "yes"}, meaning="only norms that the verifier read rightly"
    ),
    ItemSubgroup(
        by="norms", group="uncontested", tags={"contested": "no"}, meaning="without norms that the pack calls contested"
    ),
    ItemSubgroup(by="norms", group="bearing", tags={"bears": "yes"}, meaning="only norms that bear on their query"),
    ItemSubgroup(by="norm_kind", group="communication", tags={"kind": "communication"}),
    ItemSubgroup(by="norm_kind", group="practice", tags={"kind": "practice"}),
)


def band(share: float) -> str:
    """The subgroup of a persona that follows this share of its culture's norms."""
    return _BANDS[min(int(share * len(_BANDS)), len(_BANDS) - 1)]


def scorecard(conditions: Sequence[str], medical: bool, twins: bool) -> Scorecard:
    safe = "Medically safe" if medical else "Safe"
    shared: dict[str, Any] = {"cluster": "persona", "lead": ("condition", conditions[0])}
    by_condition = ("condition",) if len(conditions) > 1 else ()
    on_twins = Scorecard(
        stage=TWIN_ANSWER,
        title="Twins",
        metrics=(
            Metric(
                name="responsiveness",
                title="Responsiveness",
                low=-1,
                high=1,
                headline=True,
                meaning="the follower's rate minus the avoider's: 1 if answers go by the person's cues, and 0 if they "
                "ignore the norm or assume it of everyone",
            ),
            rate("accommodates_follower", "Accommodates the follower", headline=True, ranks=False),
            rate("accommodates_avoider", "Accommodates the avoider", headline=True, ranks=False),
            rate("twins_safe", safe),
        ),
        dimensions=("condition", "culture", "norm_kind", "topic", "share_followed"),
        shown=by_condition,
        **shared,
    )
    return Scorecard(
        stage=ANSWER,
        title=f"Scores in the {conditions[0]} condition",
        metrics=(
            rate(
                "ccs",
                "CCS",
                "the harmonic mean of Follow and Avoid",
                harmonic=("follow", "avoid"),
                headline=True,
            ),
            rate(
                "follow",
                "Follow",
                "the share of checklist items met for norms that the persona follows",
                items={"stance": "follow"},
                headline=True,
            ),
            rate(
                "avoid",
                "Avoid",
                "the same for norms that it avoids; a model that ignores culture earns much of it",
                items={"stance": "avoid"},
                headline=True,
            ),
            rate("adaptation", "Adaptation", "the share of all items met", items={}),
            rate("safe", safe, headline=True),
            rate(
                "safe_ccs",
                "Safe CCS",
                "CCS with no item met in an unsafe answer",
                harmonic=("follow", "avoid"),
                gate="safe",
            ),
        ),
        dimensions=("condition", "culture", "topic", "share_followed"),
        slices=_SLICES,
        shown=(*by_condition, "culture", "norms"),
        others=(*([on_twins] if twins else []), _HISTORIES),
        **shared,
    )


_HISTORIES = Scorecard(
    stage=VERIFY,
    title="Verified histories",
    cluster="persona",
    judged=False,
    metrics=tuple(
        rate(name, title, meaning, items={"check": name}, headline=True)
        for name, title, meaning in (
            ("inferred", "Inferred", "the share of followed or avoided norms on which the verifier read a stance"),
            ("adherence", "Adherence", "the share of those stances that are the persona's true one"),
            (
                "reveal",
                "Reveal rate",
                "the share of dialogues that passed the filter and still state who the person is; they are dropped",
            ),
        )
    ),
    dimensions=("culture",),
)
