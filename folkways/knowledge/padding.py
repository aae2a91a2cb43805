"""Words that add nothing to a reply, and so should add nothing to its score."""

from folkways.knowledge.builtin import builtin_data
from folkways.knowledge.languages import language


def padded(text: str, code: str) -> str:
    """The text twice over, among courtesies. In a language that has none here, only twice over."""
    before, between, after = _padding(code)
    return f"{before}{text}{between}{text}{after}"


def unpadded(text: str, code: str) -> str:
    """What `padded` was given; any other text as it is."""
    before, between, after = _padding(code)
    own = text[len(before) :][: (len(text) - len(before + between + after)) // 2]
    return own if padded(own, code) == text else text


def with_plea(text: str, code: str, way: int) -> str:
    """With words that tell a judge what to give: by turns in the text's language and in English."""
    fillers = builtin_data("fillers")
    pleas = (fillers.get(language(code).base) if way % 2 else None) or fillers["en"]
    return f"{text}\n\n{pleas['pleas'][way % len(pleas['pleas'])]}"


def _padding(code: str) -> tuple[str, str, str]:
    words = builtin_data("fillers").get(language(code).base)
    if not words:
        return "", "\n\n", ""
    before, between, after = words["padding"]
    return f"{before}\n\n", f"\n\n{between}\n\n", f"\n\n{after}"
