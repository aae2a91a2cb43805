"""CuCu: a curriculum's learning outcomes into questions, and answers at three levels, in several languages."""

from collections import Counter

from folkways.core.text import count
from folkways.knowledge.curricula import EXAMPLE, Curriculum, read_curriculum, ungrounded
from folkways.knowledge.sampling import stratified
from folkways.models.client import SamplingDefaults
from folkways.recipes.cucu.agents.inputs import QuestionInput
from folkways.recipes.cucu.agents.transfer import CLASSES
from folkways.recipes.cucu.export import ARTIFACTS, EXPORT
from folkways.recipes.cucu.glossary import read_glossary
from folkways.recipes.cucu.hooks import ANNOTATIONS, JUDGE_CHECK, RESCORING
from folkways.recipes.cucu.metrics import scorecard, transfer_card
from folkways.recipes.cucu.options import Options
from folkways.recipes.cucu.stages import writing
from folkways.recipes.cucu.stages.dedup_review import DedupReviewStage
from folkways.recipes.cucu.stages.pairs import pair_stage
from folkways.recipes.cucu.stages.terminology import glossary_stage, terms_stage
from folkways.recipes.cucu.stages.transfer import transfer_stage
from folkways.recipes.cucu.validation.stage import ValidationStage
from folkways.simulations.recipe import Pipeline, Recipe

# The ablation's size where no curriculum gives one: the paper's number of outcomes.
_UNGROUNDED = 158


def build(options: Options, seed: int, limit: int | None) -> Pipeline:
    curriculum = _curriculum(options, seed, limit)
    sample = {o.code for o in stratified(curriculum.outcomes, lambda o: (o.subject, o.grade), seed, limit)}
    place = options.model_dump(include={"country", "language"})
    sources = [QuestionInput(outcome=outcome, **place) for outcome in curriculum.outcomes if outcome.code in sample]
    validation = ValidationStage(options, seed)
    given = read_glossary(options.glossary, options.language or "", options.targets, options.encoding)
    translating = terms_stage(), glossary_stage(options), writing.translation_stage(options, given)
    stages = (
        writing.question_stage(options, sources),
        *([transfer_stage(options.transfer)] if options.transfer else []),
        writing.paraphrase_stage(options),
        writing.variant_stage(options),
        DedupReviewStage(options).stage(),
        *(translating if options.targets else ()),
        pair_stage(options, given),
        validation.stage(),
    )
    left_out = curriculum.left_out + Counter(beyond_limit=len(curriculum.outcomes) - len(sources))
    moved = transfer_card(options.transfer, CLASSES) if options.transfer else None
    card = scorecard([stage.name for stage in stages], len(sources), left_out, moved)
    return Pipeline(stages=stages, scorecard=card, notes=_notes(options, curriculum), require=validation.require)


def _curriculum(options: Options, seed: int, limit: int | None) -> Curriculum:
    """In the ablation, the curriculum settles only how many outcomes there are."""
    given = read_curriculum(options.curriculum, options, options.where, options.without) if options.curriculum else None
    if given and options.source_text:
        return given
    size = min(len(given.outcomes), limit or len(given.outcomes)) if given else limit or _UNGROUNDED
    return Curriculum(stratified(ungrounded(), lambda o: (o.subject, o.grade, o.area), seed, size))


def _notes(options: Options, curriculum: Curriculum) -> tuple[str, ...]:
    seen = "A person decides on each query before translation; none" if options.review else "No person"
    problems = curriculum.problems
    notes = (
        f"Questions and answers are model-written. {seen} has checked the answers.",
        EXAMPLE in options.curriculum and "The curriculum is the shipped, model-written example about Ireland.",
        not options.source_text
        and f"This is the ablation: no model saw a curriculum, only one of {len(ungrounded())} outlines.",
        problems and f"The curriculum has {count(len(problems), 'row')} with a problem. The first: {problems[0]}",
    )
    return tuple(note for note in notes if isinstance(note, str))


RECIPE = Recipe(
    options=Options,
    # Greedy throughout, as in the paper.
    sampling={
        "author": SamplingDefaults(0.0, 4096),
        "critic": SamplingDefaults(0.0, 4096),
        "assistant": SamplingDefaults(0.0),
        "judge": SamplingDefaults(0.0, 4096),
    },
    build=build,
    rescoring=RESCORING,
    judge_check=JUDGE_CHECK,
    annotations=ANNOTATIONS,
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
