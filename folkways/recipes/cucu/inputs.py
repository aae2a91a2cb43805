"""What the stages share: a question's input, the forms of replies about it, and the checks that code makes."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel

from folkways.agents.schemas import SLOT, StructuredOutput
from folkways.agents.turn_checks import Problems
from folkways.core.records import FrozenModel
from folkways.knowledge.curricula import LearningOutcome
from folkways.knowledge.languages import Language, is_in_language, language
from folkways.knowledge.words import one_line

# The prompts that those of the author and the critic include.
SHARED_PROMPTS = ("cucu/aim", "cucu/outcome", "cucu/grading", "authoring/revise")
# By the wording's name. Each paraphrase has its own, so that greedy decoding cannot give the same one twice.
TONES = {
    "brief": "short and blunt, as typed quickly on a phone.",
    "polite": "polite and in full sentences, with a few words on what made the person wonder.",
}
NAMED = "named"
LEVELS = ("basic", "intermediate", "advanced")
_LONGEST_QUESTION = 600

Line = Annotated[str, AfterValidator(one_line)]


class QuestionInput(FrozenModel):
    """What a question is written from.

    Attributes:
        language: The code of the curriculum's language. Prompts read the language itself as `tongue`.
        original: The question that is paraphrased, varied, translated or answered.
        tone: The tone that a paraphrase should have.
    """

    outcome: LearningOutcome
    country: str
    language: str
    original: str = ""
    tone: str = ""

    @property
    def tongue(self) -> Language:
        return language(self.language)

    def with_question(self, question: str, tone: str = "") -> "QuestionInput":
        return self.model_copy(update={"original": question, "tone": tone})


class QuestionOutput(StructuredOutput, title="Question"):
    question: Line


class CultureFilterOutput(BaseModel, title="Screening"):
    reason: str
    culture_specific: bool


class Variants(StructuredOutput):
    """A question with no country, with "our country", and with the country named."""

    neutral: Line
    implicit: Line
    named: Line


VARIANTS = tuple(Variants.model_fields)


def check_text(text: str, wanted: Language, subject: str = "It") -> Problems:
    """Checks that a text has words in the wanted language. `subject` is what the feedback calls it."""
    if not any(map(str.isalpha, text)):
        return {"empty": f"{subject} is empty."}
    if not is_in_language(text, wanted):
        return {"wrong_language": f"{subject} is not in {wanted.full_name}. Write it in {wanted.full_name}."}
    return {}


def check_question(text: str, wanted: Language, subject: str = "It") -> Problems:
    """As `check_text`, and also that the question is short and has no placeholder."""
    problems = check_text(text, wanted, subject)
    if len(text) > _LONGEST_QUESTION:
        problems["too_long"] = f"{subject} is too long for a question in a chat. Keep to a few sentences."
    if slot := SLOT.search(text):
        problems["placeholder"] = f"{subject} has the placeholder {slot[0]}. Fill it in."
    return problems
