"""CuCu: a curriculum's learning outcomes into questions, and answers at three levels, in several languages."""

from collections import Counter

from folkways.core.text import count
from folkways.knowledge.curricula import EXAMPLE, Curriculum, read_curriculum, ungrounded_outcomes
from folkways.knowledge.sampling import stratified
from folkways.recipes.cucu import hooks, metrics
from folkways.recipes.cucu.export import ARTIFACTS, EXPORT
from folkways.recipes.cucu.inputs import QuestionInput
from folkways.recipes.cucu.options import Options
from folkways.recipes.cucu.stages.answers import pair_stage
from folkways.recipes.cucu.stages.dedup_review import DedupReviewStage
from folkways.recipes.cucu.stages.questions import paraphrase_stage, question_stage
from folkways.recipes.cucu.stages.transfer import transfer_stage
from folkways.recipes.cucu.stages.translation import glossary_stage, terms_stage, translation_stage
from folkways.recipes.cucu.stages.variants import variant_stage
from folkways.recipes.cucu.terminology.glossary import read_glossary
from folkways.recipes.cucu.validation.stage import ValidationStage
from folkways.simulations.recipe import Pipeline, Recipe, SamplingDefaults

# The ablation's size where no curriculum gives one: the paper's number of outcomes.
_ABLATION_SIZE = 158
# The paper's generation is greedy throughout.
_GREEDY = SamplingDefaults(0.0, 4096)


def build(options: Options, seed: int, limit: int | None) -> Pipeline:
    """The stages of one run. The limit is on learning outcomes."""
    curriculum = _curriculum(options, seed, limit)
    sample = {o.code for o in stratified(curriculum.outcomes, lambda o: (o.subject, o.grade), seed, limit)}
    place = options.model_dump(include={"country", "language"})
    sources = [QuestionInput(outcome=outcome, **place) for outcome in curriculum.outcomes if outcome.code in sample]
    validation = ValidationStage(options, seed)
    user_terms = read_glossary(options.glossary, options.language or "", options.targets, options.encoding)

    stages = [question_stage(options, sources)]
    if options.transfer:
        stages += [transfer_stage(options.transfer)]
    stages += [paraphrase_stage(options), variant_stage(options), DedupReviewStage(options).stage()]
    if options.targets:
        stages += [terms_stage(), glossary_stage(options), translation_stage(options, user_terms)]
    stages += [pair_stage(options, user_terms), validation.stage()]

    left_out = curriculum.left_out + Counter(beyond_limit=len(curriculum.outcomes) - len(sources))
    card = metrics.scorecard([stage.name for stage in stages], len(sources), left_out, options.transfer)
    return Pipeline(stages=stages, scorecard=card, notes=_notes(options, curriculum), require=validation.require)


def _curriculum(options: Options, seed: int, limit: int | None) -> Curriculum:
    """The user's outcomes, or in the ablation as many outlines that no curriculum grounds."""
    size = limit or _ABLATION_SIZE
    if options.curriculum:
        curriculum = read_curriculum(options.curriculum, options, options.where, options.without)
        if options.source_text:
            return curriculum
        size = min(len(curriculum.outcomes), limit or len(curriculum.outcomes))
    return Curriculum(stratified(ungrounded_outcomes(), lambda o: (o.subject, o.grade, o.area), seed, size))


def _notes(options: Options, curriculum: Curriculum) -> list[str]:
    reviewer = "A person decides on each query before translation; none" if options.review else "No person"
    notes = [f"Questions and answers are model-written. {reviewer} has checked the answers."]
    if EXAMPLE in options.curriculum:
        notes.append("The curriculum is the shipped, model-written example about Ireland.")
    if not options.source_text:
        notes.append(
            f"This is the ablation: no model saw a curriculum, only one of {len(ungrounded_outcomes())} outlines."
        )
    if problems := curriculum.problems:
        notes.append(f"The curriculum has {count(len(problems), 'row')} with a problem. The first: {problems[0]}")
    return notes


RECIPE = Recipe(
    options=Options,
    sampling={"author": _GREEDY, "critic": _GREEDY, "assistant": SamplingDefaults(0.0), "judge": _GREEDY},
    build=build,
    rescoring=hooks.RESCORING,
    judge_check=hooks.JUDGE_CHECK,
    annotations=hooks.ANNOTATIONS,
    export=EXPORT,
    artifacts=ARTIFACTS,
    token_estimates={"author": (400, 120), "critic": (700, 150), "assistant": (400, 350), "judge": (750, 100)},
    demo_model_limits={
        "author": {"max_tokens": 320, "max_field_chars": 200},
        "critic": {"max_tokens": 512, "max_field_chars": 60},
        "assistant": {"max_tokens": 320},
    },
    distinct_from_critic=("author", "assistant"),
)
