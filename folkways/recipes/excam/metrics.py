"""What is reported of ExCAM's verdicts."""

from folkways.store.scorecard import Metric, Scorecard

ROLE = "excam"
METRICS = (
    Metric(
        name="excam",
        title="ExCAM",
        low=-50,
        high=1,
        headline=True,
        meaning="the mean over exchanges: -5 for each major error and -1 for each minor one, in either side; with "
        "none, the judge's confidence from 0 to 1",
    ),
    Metric(
        name="error_free",
        title="Error-free outputs",
        low=0,
        high=1,
        headline=True,
        meaning="the share of exchanges with no error in the output itself",
    ),
)
BASELINES = {"binary": "a yes or no", "count": "a count of errors"}


def with_excam_scorecard(card: Scorecard) -> Scorecard:
    """A recipe's card, with ExCAM's on the same episodes."""
    if any(each.role == ROLE for each in card.cards):
        return card
    shared = card.model_dump(include={"stage", "cluster", "dimensions", "lead"})
    own = Scorecard(title="Cultural errors", role=ROLE, metrics=METRICS, **shared)
    return card.model_copy(update={"others": (*card.others, own)})
