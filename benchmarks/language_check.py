"""How often the language check passes real texts in their own language, with names put in, and in another language.

Give it the folder of public samples: python benchmarks/language_check.py "$FOLKWAYS_SAMPLES"
"""

import csv
import json
import random
import sys
from collections import defaultdict
from pathlib import Path

from folkways.knowledge.languages import is_in_language, language

BLEND = {"China": "zh", "Indonesia": "id", "Iran": "fa", "South_Korea": "ko", "US": "en", "West_Java": "su"}
ALIKE = {"id", "su"}
# Model-written, beside the real names from BLEnD.
NAMES = """Llanfairpwllgwyngyll, Ynys Môn, Betws-y-Coed, Blaenau Ffestiniog, Whakarewarewa, Te Whanganui-a-Tara,
Taumatawhakatangihangakoauauotamateapokaiwhenuakitanatahu, Ngāti Whātua Ōrākei, Gyeongsangbuk-do, Ulleungdo,
Thiruvananthapuram, Krung Thep Maha Nakhon, Eyjafjallajökull, Dún Laoghaire, Điện Biên Phủ, Hari Raya Aidilfitri,
Santiago de Compostela, Székesfehérvár, Kahramanmaraş, Nuku'alofa, Владивосток, กรุงเทพมหานคร, 大韓民國臨時政府"""
FRAMES = {
    "en": ("Why visit {} and {}?", "What is {} known for, and is it near {}?", "Is {} older than {}?"),
    "ko": ("{}와 {}는 왜 유명해요?", "{}, {} 차이가 뭐야?"),
    "zh": ("{}和{}有什么区别？", "为什么要去{}和{}？"),
    "ja": ("{}と{}の違いは何ですか？", "{}と{}はなぜ有名？"),
    "id": ("Apa bedanya {} dan {}?", "Kenapa {} lebih terkenal daripada {}?"),
    "ar": ("ما الفرق بين {} و {}؟",),
    "es": ("¿Por qué visitar {} y {}?",),
}


def real_texts(root: Path) -> tuple[dict[str, list[str]], list[str]]:
    """Texts by language, and the local names of dishes, places and holidays."""

    def load(name: str):
        return json.loads((root / name).read_text(encoding="utf-8"))

    texts, names = defaultdict(list), []
    for region, code in BLEND.items():
        for entry in load(f"blend/annotations/{region}_data.json").values():
            texts[code].append(entry["question"])
            texts["en"].append(entry["en_question"])
            names += [own["answers"][0].title() for own in entry["annotations"][:1] if code != "en"]
    for name, code in (("Arabic", "ar"), ("Chinese", "zh"), ("Japanese", "ja")):
        texts[code] += [row[key] for row in load(f"care/{name}-test.json") for key in ("question", "answer")]
    for row in load("square/response_test_ood_annotations.json"):
        texts["ko"] += [row["question"], row["response"]]
        texts["en"] += [row["question_en"], row["response_en"]]
    for path in root.glob("click/Dataset/Culture/*/*.json"):
        texts["ko"] += [row["question"] for row in json.loads(path.read_text(encoding="utf-8"))]
    with (root / "culturalbench/CulturalBench-Easy.csv").open(encoding="utf-8", newline="") as file:
        texts["en"] += [row["prompt_question"] for row in csv.DictReader(file)]
    for path in root.glob("epic/*.csv"):
        with path.open(encoding="utf-8", newline="") as file:
            texts["en"] += [row["text"] for row in csv.DictReader(file)]
    return {code: sorted(set(own)) for code, own in texts.items()}, sorted({n for n in names if len(n.split()) < 4})


def cases(root: Path) -> dict[str, list[tuple[str, str]]]:
    texts, local = real_texts(root)
    rng, names = random.Random(0), [name.strip() for name in NAMES.split(",")]

    def framed(pool: list[str]) -> list[tuple[str, str]]:
        return [(f.format(*rng.sample(pool, 2)), c) for c, frames in FRAMES.items() for f in frames for _ in range(50)]

    def elsewhere(own: list[tuple[str, str]]) -> list[tuple[str, str]]:
        return [(text, other) for text, code in own for other in texts if other != code and {code, other} != ALIKE]

    real, long = [(text, code) for code, own in texts.items() for text in own], framed(names)
    wrong = elsewhere(real)
    return {
        "Real texts, in their own language": real,
        "Short questions with two of BLEnD's local names": framed(local),
        "Short questions with two long names": long,
        "The same in lower case": [(text.lower(), code) for text, code in long],
        "Real texts, as another language": wrong,
        "Of those, in the same script": [(t, c) for t, c in wrong if c in ("en", *ALIKE) and t.isascii()],
        "Real Indonesian and Sundanese, as English": [(text, "en") for code in ALIKE for text in texts[code]],
        "Short questions with long names, as another language": elsewhere(long),
    }


if __name__ == "__main__":
    for title, own in cases(Path(sys.argv[1])).items():
        passed = sum(is_in_language(text, language(code)) for text, code in own)
        print(f"{title}: {passed:,} of {len(own):,} pass ({passed / len(own):.1%})")
