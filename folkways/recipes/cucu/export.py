"""What `export` makes of a CuCu run: training data, or a file of its pairs."""

from typing import Any

from folkways.agents import prompting
from folkways.recipes.cucu.metrics import PAIR
from folkways.simulations.recipe import ArtifactFormat, ExportSpec, HiddenTexts
from folkways.simulations.recipe.export import ScoredEpisode

# Tags come from the plan, since a reviewer can accept a question after it was answered.
_PAIRS = """
SELECT to_json({
    id: p.id, code: p.tags['code'], subject: p.tags['subject'], grade: p.tags['grade'], wording: p.tags['wording'],
    variant: p.tags['variant'], language: p.tags['language'], level: p.tags['level'], model: p.assistant,
    question: turns[1].text, answer: turns[2].text, review: p.tags['review'],
    question_passed: p.tags['question_passed'] IS NULL, answer_passed: (output ->> 'passed')::BOOLEAN,
    revisions: (output ->> 'revisions')::INT, right_language: v.scores['right_language']::BOOLEAN,
    cultural_fit: v.scores['cultural_fit']::INT, language_use: v.scores['language_use']::INT
})
FROM planned AS p JOIN stored.latest_episodes AS e USING (id)
LEFT JOIN (FROM verdicts WHERE judge = $2 AND rubric = 'quality') AS v ON v.episode_id = p.id
WHERE p.stage = $1 AND p.status = 'done' AND NOT refused ORDER BY p.case_id, p.assistant"""


def _hidden_texts(case: dict[str, Any]) -> HiddenTexts:
    """The outcome and the prompts. A short outcome is only a topic's name, which a good answer may well hold."""
    outcome = case["source"]["outcome"]
    prompts = map(prompting.source, ("cucu/answer", "cucu/own_names"))
    return HiddenTexts((outcome["text"], *outcome["standard"].splitlines(), *prompts), shortest=40)


def _removal_reason(episode: ScoredEpisode) -> str | None:
    if "question_passed" in episode.tags:
        return "flagged"
    return "wrong_language" if episode.scores.get("right_language") == 0 else None


EXPORT = ExportSpec(
    stage=PAIR,
    metrics=("cultural_fit", "language_use"),
    hidden=_hidden_texts,
    tags=("subject", "grade", "wording", "variant", "language", "level", "review"),
    user_role="author",
    filter=_removal_reason,
    levels={
        "basic": "Answer for a child, in two or three short sentences.",
        "intermediate": "Answer for a high-school student, in four to six sentences.",
        "advanced": "Answer for an educated adult, in six to twelve sentences.",
    },
)
ARTIFACTS = {
    "pairs": ArtifactFormat(
        stage=PAIR, noun="pair", written_by="the recipe cucu", advice="For training, use --format sft.", query=_PAIRS
    )
}
