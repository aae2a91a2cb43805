"""What a question is written from, and the checks that every text of the data set passes."""

from folkways.agents.schemas import SLOT
from folkways.agents.turn_checks import Problems
from folkways.core.records import FrozenModel
from folkways.knowledge.curricula import LearningOutcome
from folkways.knowledge.languages import Language, is_in, language

# Included by the others.
PROMPTS = ("cucu/aim", "cucu/outcome", "cucu/grading", "authoring/revise")
_LONGEST_QUESTION = 600


class QuestionInput(FrozenModel):
    outcome: LearningOutcome
    country: str
    language: str
    # The question that is paraphrased, varied, translated or answered.
    original: str = ""
    # Of a paraphrase.
    tone: str = ""

    @property
    def tongue(self) -> Language:
        return language(self.language)

    def asking(self, question: str, tone: str = "") -> "QuestionInput":
        return self.model_copy(update={"original": question, "tone": tone})


def check_text(text: str, wanted: Language, what: str = "It") -> Problems:
    if not any(map(str.isalpha, text)):
        return {"empty": f"{what} is empty."}
    if not is_in(text, wanted):
        return {"wrong_language": f"{what} is not in {wanted.full_name}. Write it in {wanted.full_name}."}
    return {}


def check_question(text: str, wanted: Language, what: str = "It") -> Problems:
    problems = check_text(text, wanted, what)
    if len(text) > _LONGEST_QUESTION:
        problems["too_long"] = f"{what} is too long for a question in a chat. Keep to a few sentences."
    if slot := SLOT.search(text):
        problems["placeholder"] = f"{what} has the placeholder {slot[0]}. Fill it in."
    return problems
