"""The names of CuCu's stages, the metrics of its pairs, and the funnel from outcomes to pairs."""

from collections.abc import Mapping, Sequence

from folkways.simulations.recipe import Metric, Scorecard
from folkways.store.scorecard import Funnel

QUESTION, PARAPHRASE, VARIANT, QUERY, TRANSLATION = "question", "paraphrase", "variant", "query", "translation"
PAIR, TRANSFER, VALIDATION = "pair", "transfer", "validation"
TERMS, GLOSSARY = "terms", "glossary"
TRANSFER_CLASSES = ("simply_transferred", "target_modified", "removed")


def _headline(name: str, title: str, low: int, high: int, meaning: str) -> Metric:
    return Metric(name=name, title=title, low=low, high=high, headline=True, meaning=meaning)


METRICS = (
    _headline("cultural_fit", "Cultural fit", 1, 10, "how accurate, concrete and fair an answer is, from 1 to 10"),
    _headline("language_use", "Language use", 1, 10, "how well it is written for its level, from 1 to 10"),
    _headline("right_language", "Language accuracy", 0, 1, "the share of answers that are in their query's language"),
)
_FUNNEL_STEPS = {
    QUESTION: "Questions, 1 for each outcome",
    PARAPHRASE: "Paraphrases, 2 for each question",
    VARIANT: "Sets of variants, 1 for each wording",
    QUERY: "Queries, 3 for each set",
    TERMS: "Lists of key terms, 1 for each named query",
    GLOSSARY: "Renderings, 1 for each term and target",
    TRANSLATION: "Translations of the named queries",
    PAIR: "Pairs, 3 for each query and model",
}


def scorecard(stages: Sequence[str], outcomes: int, left_out: Mapping[str, int], transfer: str | None) -> Scorecard:
    """The scorecard of the pairs.

    Args:
        stages: The names of the run's stages.
        outcomes: The number of outcomes that go into the first stage.
        left_out: By reason, the number that do not.
        transfer: The country for which outcomes are classed, if there is one.
    """
    return Scorecard(
        stage=PAIR,
        cluster="outcome",
        metrics=METRICS,
        dimensions=("language", "level", "variant", "wording", "subject"),
        shown=("language", "level"),
        others=(_transfer_card(transfer),) if transfer else (),
        funnel=Funnel(
            source="Outcomes",
            kept=outcomes,
            left_out=dict(left_out),
            steps={stage: title for stage, title in _FUNNEL_STEPS.items() if stage in stages},
            totals={"queries": (QUERY, TRANSLATION), "pairs": (PAIR,)},
        ),
        exhibits=VALIDATION,
        teaches=True,
    )


def _transfer_card(country: str) -> Scorecard:
    shares = tuple(Metric(name=name, low=0, high=1, items={"class": name}) for name in TRANSFER_CLASSES)
    title = f"Outcomes, if moved to {country}"
    return Scorecard(stage=TRANSFER, title=title, cluster="outcome", judged=False, metrics=shares, dimensions=())
