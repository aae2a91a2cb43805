"""CuCu: a curriculum's learning outcomes into questions, and answers at three levels, in several languages."""

from collections import Counter

from folkways.agents.cucu.sources import Source
from folkways.agents.cucu.transfer import CLASSES
from folkways.eval.cucu import scorecard, transfer_card
from folkways.knowledge.curricula import EXAMPLE, Curriculum, read_curriculum, ungrounded
from folkways.knowledge.glossaries import read_glossary
from folkways.knowledge.sampling import stratified
from folkways.models.voice import Sampling
from folkways.simulations.recipe import Design, Recipe
from folkways.simulations.recipes.cucu import writing
from folkways.simulations.recipes.cucu.judging import EXAM, REVIVALS, SURVEYS
from folkways.simulations.recipes.cucu.options import Options
from folkways.simulations.recipes.cucu.pairs import pair_stage
from folkways.simulations.recipes.cucu.queries import Queries
from folkways.simulations.recipes.cucu.teaching import TEACHING
from folkways.simulations.recipes.cucu.terms import glossary_stage, terms_stage
from folkways.simulations.recipes.cucu.transfers import transfer_stage
from folkways.simulations.recipes.cucu.validation import Validation
from folkways.text import count

# The ablation's size where no curriculum gives one: the paper's number of outcomes.
_UNGROUNDED = 158


def design(options: Options, seed: int, limit: int | None) -> Design:
    curriculum = _curriculum(options, seed, limit)
    sample = {o.code for o in stratified(curriculum.outcomes, lambda o: (o.subject, o.grade), seed, limit)}
    place = options.model_dump(include={"country", "language"})
    sources = [Source(outcome=outcome, **place) for outcome in curriculum.outcomes if outcome.code in sample]
    validation = Validation(options, seed)
    given = read_glossary(options.glossary, options.language or "", options.targets, options.encoding)
    translating = terms_stage(), glossary_stage(options), writing.translation_stage(options, given)
    stages = (
        writing.question_stage(options, sources),
        *([transfer_stage(options.transfer)] if options.transfer else []),
        writing.paraphrase_stage(options),
        writing.variant_stage(options),
        Queries(options).stage(),
        *(translating if options.targets else ()),
        pair_stage(options, given),
        validation.stage(),
    )
    left_out = curriculum.left_out + Counter(beyond_limit=len(curriculum.outcomes) - len(sources))
    moved = transfer_card(options.transfer, CLASSES) if options.transfer else None
    card = scorecard([stage.name for stage in stages], len(sources), left_out, moved)
    return Design(stages, card, _notes(options, curriculum), require=validation.require)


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
    name="cucu",
    options=Options,
    # Greedy throughout, as in the paper.
    roles={
        "author": Sampling(0.0, 4096),
        "critic": Sampling(0.0, 4096),
        "assistant": Sampling(0.0),
        "judge": Sampling(0.0, 4096),
    },
    design=design,
    revivals=REVIVALS,
    exam=EXAM,
    surveys=SURVEYS,
    teaching=TEACHING,
    typical={"author": (400, 120), "critic": (700, 150), "assistant": (400, 350), "judge": (750, 100)},
    small={
        "author": {"max_tokens": 320, "max_field_chars": 200},
        "critic": {"max_tokens": 512, "max_field_chars": 60},
        "assistant": {"max_tokens": 320},
    },
    critic_of=("author", "assistant"),
)
