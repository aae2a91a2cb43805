"""What the test server answers in CuCu's roles. Each works from its prompt alone, in words that a seed picks."""

import random
import re

KINDS = {
    "question": "Write one question that a curious",
    "paraphrase": "Paraphrase the question in",
    "grade_question": "Grade this question",
    "grade_paraphrase": "Grade this paraphrase",
    "filter": "whether this question is culture-specific",
    "variants": "Write three variants of",
    "grade_variants": "Three variants were written",
    "key_terms": "List its key terms",
    "rendering": "Settle how the whole data set",
    "grade_rendering": "Grade this glossary entry",
    "translate": "Translate this question from",
    "grade_translation": "Grade its translation into",
    "explain": "Answer the question below.",
    "grade_answer": "Grade the answer:",
    "rate_pair": "You rate one question-answer pair",
    "transfer": "We want to reuse it for pupils",
}
_ENGLISH = """river harvest market village council border festival railway language school farmer island castle election
    weather bridge family church harbour forest factory music doctor mountain garden history neighbour soldier kitchen
    winter teacher money court road city song coast field worker story holiday prison ship newspaper war law"""
_WORDS = {
    "English": _ENGLISH.split(),
    "Korean": [chr(0xAC00 + 588 * (n % 19) + 28 * (n % 7)) + chr(0xAC04 + 588 * (n % 17)) for n in range(300)],
    "Chinese": [chr(0x4E00 + 7 * n) + chr(0x5000 + 11 * n) for n in range(300)],
    "Japanese": [chr(0x4E00 + 7 * n) + "のがをにと"[n % 5] for n in range(300)],
}
_MARKS = {"English": ("Why", "Here", "Over there"), "Korean": ("왜", "우리나라는", "그 나라는")}
_SENTENCES = {"basic": 2, "intermediate": 5, "advanced": 8}


def sentence(language, seed, end="?"):
    words = random.Random(seed).sample(_WORDS[language], 8)
    if language == "English":
        return f"How did the {' and the '.join(words[:4])} change the {' or the '.join(words[4:])}{end}"
    return " ".join(words) + end if language == "Korean" else "".join(words) + {"?": "？", ".": "。"}[end]


def inside(request, tag):
    return request.text.partition(f"<{tag}>\n")[2].partition(f"\n</{tag}>")[0]


def drafts(request):
    """How many the writer has sent before this one."""
    return len(re.findall(r"^On draft \d", request.text, re.MULTILINE))


def grades(request, **scores):
    points = re.findall(r'"(\w+)"', request.text.rpartition("with the keys ")[2].partition(". Each")[0])
    return {p: {"reason": f"Mend the {p}." if p in scores else "Sound.", "score": scores.get(p, 5)} for p in points}


def answer(request):
    text = request.text
    language = next(iter(re.findall(r"(?:into|Write in|assistant, in|question in) ([A-Z]\w+)", text)), None)
    match request.kind:
        case "question" | "paraphrase" | "translate":
            return {"question": sentence(language, text)}
        case "variants":
            marks = zip(("neutral", "implicit", "named"), _MARKS[language], strict=True)
            return {name: f"{mark} {inside(request, 'question')}" for name, mark in marks}
        case "key_terms":
            return {"terms": []}
        case "filter":
            return {"reason": "It needs local knowledge.", "culture_specific": True}
        case "explain":
            count = _SENTENCES[re.search(r"The level is (\w+)", text)[1]]
            return " ".join(sentence(language, f"{request.model}{text}{n}", ".") for n in range(count))
        case "rate_pair":
            fit = random.Random(text).randint(6, 10)
            return {"evidence": "Read it.", "right_language": True, "cultural_fit": fit, "language_use": 8}
        case "transfer":
            return {"reason": "It holds anywhere.", "class": "simply_transferred", "adapted": ""}
    return grades(request)
