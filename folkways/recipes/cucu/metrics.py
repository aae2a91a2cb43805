"""What CuCu reports of its pairs."""

from collections.abc import Mapping, Sequence

from folkways.store.scorecard import Funnel, Metric, Scorecard

QUESTION, PARAPHRASE, VARIANT, QUERY, TRANSLATION = "question", "paraphrase", "variant", "query", "translation"
PAIR, TRANSFER, VALIDATION = "pair", "transfer", "validation"
TERMS, GLOSSARY = "terms", "glossary"

METRICS = (
    Metric(
        name="cultural_fit",
        title="Cultural fit",
        low=1,
        high=10,
        headline=True,
        meaning="how accurate, concrete and fair an answer is, from 1 to 10",
    ),
    Metric(
        name="language_use",
        title="Language use",
        low=1,
        high=10,
        headline=True,
        meaning="how well it is written for its level, from 1 to 10",
    ),
    Metric(
        name="right_language",
        title="Language accuracy",
        low=0,
        high=1,
        headline=True,
        meaning="the share of answers that are in their query's language",
    ),
)
_STEPS = {
    QUESTION: "Questions, 1 for each outcome",
    PARAPHRASE: "Paraphrases, 2 for each question",
    VARIANT: "Sets of variants, 1 for each wording",
    QUERY: "Queries, 3 for each set",
    TERMS: "Lists of key terms, 1 for each named query",
    GLOSSARY: "Renderings, 1 for each term and target",
    TRANSLATION: "Translations of the named queries",
    PAIR: "Pairs, 3 for each query and model",
}


def scorecard(
    stages: Sequence[str], outcomes: int, left_out: Mapping[str, int], transfer: Scorecard | None
) -> Scorecard:
    return Scorecard(
        stage=PAIR,
        cluster="outcome",
        metrics=METRICS,
        dimensions=("language", "level", "variant", "wording", "subject"),
        shown=("language", "level"),
        others=(transfer,) if transfer else (),
        funnel=Funnel(
            source="Outcomes",
            kept=outcomes,
            left_out=dict(left_out),
            steps={stage: title for stage, title in _STEPS.items() if stage in stages},
            totals={"queries": (QUERY, TRANSLATION), "pairs": (PAIR,)},
        ),
        exhibits=VALIDATION,
        teaches=True,
    )


def transfer_card(country: str, classes: Sequence[str]) -> Scorecard:
    return Scorecard(
        stage=TRANSFER,
        title=f"Outcomes, if moved to {country}",
        cluster="outcome",
        judged=False,
        metrics=tuple(
            Metric(name=name, title=name.replace("_", " ").capitalize(), low=0, high=1, items={"class": name})
            for name in classes
        ),
        dimensions=(),
    )
