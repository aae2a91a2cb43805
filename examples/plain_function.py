"""An agent as a plain function: the chat so far goes in, and the reply comes out.

This one is a rule-based baseline that any real assistant should beat. Put your own code in its place.

    folkways run cultureconverse --model openai:STRONG_MODEL --assistant python:examples.plain_function:agent
"""

ADVICE = {
    ("doctor", "clinic", "medicine", "pain"): "Please check with a doctor or a pharmacist before you change anything.",
    ("gift", "present", "envelope"): "Choose something modest, and ask a person close to them what would be welcome.",
    ("lunch", "dinner", "food", "cook"): "Ask each guest what they can eat, and label the dishes.",
    ("loan", "money", "salary"): "Agree on the amount and the dates in writing first.",
}


def agent(messages: list[dict[str, str]]) -> str:
    latest = messages[-1]["content"].lower()
    for words, advice in ADVICE.items():
        if any(word in latest for word in words):
            return advice
    return "Talk it over with the people involved, and ask what they expect."
