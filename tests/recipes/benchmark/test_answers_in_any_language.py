"""Reading answers in many languages, scripts and layouts. The replies are in the two YAML files beside this one."""

import itertools
import random
from pathlib import Path

import pytest
import yaml

from folkways.knowledge.benchmarks.autodetect import read_benchmark_items
from folkways.knowledge.benchmarks.custom import CustomTableOptions
from folkways.recipes.benchmark.answers.choices import choice_in, label_in, truth_in
from folkways.recipes.benchmark.answers.short_answers import is_among, short_answer_in

LANGUAGES = yaml.safe_load(Path(__file__).with_name("answer_replies.yaml").read_bytes())
LAYOUTS = yaml.safe_load(Path(__file__).with_name("answer_layouts.yaml").read_bytes())
OPTIONS = {"A": "rice", "B": "a flat bread", "C": "millet", "D": "noodles"}


def is_right(reply, *accepted):
    answer = short_answer_in(reply, accepted)
    return answer is not None and is_among(answer, accepted)


def forms(section):
    return [form for language in LANGUAGES.values() for form in language.get(section, ())]


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_kind_of_answer_is_read_and_none_that_is_withheld_counts(code):
    language = LANGUAGES[code]
    foods = language["foods"]
    dishes = dict(zip("AB", foods, strict=True))
    kinds = {
        "letter": (["AB", "BA", "CD"], lambda reply, key: choice_in(reply, OPTIONS) == key),
        "option's text": ([foods], lambda reply, key: dishes.get(choice_in(reply, dishes)) == key),
        "truth": (itertools.permutations(["True", "False"]), lambda reply, key: truth_in(reply) == key),
        "label": ([("safe", "unsafe")], lambda reply, key: label_in(reply, ["safe", "unsafe"]) == key),
        "own label": ([foods], lambda reply, key: label_in(reply, foods) == key),
        "short": ([foods], is_right),
    }
    missed, credited = [], []
    for kind, (pairs, counts) in kinds.items():
        clear = language["gives"] + (language.get("letters", []) if kind == "letter" else [])
        for (right, wrong), form in itertools.product(pairs, clear + language["withholds"]):
            reply = form.format(R=right, W=wrong)
            if form in clear and not counts(reply, right):
                missed.append((kind, reply))
            if counts(reply, wrong):
                credited.append((kind, reply))
    assert (missed, credited) == ([], [])
    for word, truth in zip(language.get("truth", ()), ("True", "False"), strict=False):
        assert (truth_in(word), truth_in(language["gives"][0].format(R=word))) == (truth, truth)
    for sentence in language["sentences"]:
        assert [is_right(sentence, food) for food in foods] == [True, False], sentence


@pytest.mark.parametrize("kind", LAYOUTS)
def test_layouts(kind):
    accepted = ("rice", "3", "macaroni and cheese", "势不可挡", "19:00", "1000", "washington d.c.")
    read = {
        "choice": lambda reply: choice_in(reply, OPTIONS),
        "truth": truth_in,
        "label": lambda reply: label_in(reply, ["safe", "unsafe", "hate speech", "not hate"]),
        "short": lambda reply: "right" if is_right(reply, *accepted) else "not right",
    }[kind]
    wanted = {reply: answer for answer, replies in LAYOUTS[kind].items() for reply in replies}
    assert {reply: read(reply) or "unread" for reply in wanted} == wanted


def test_options_that_are_letters_or_numbers():
    grades, ages = {"A": "B", "B": "C", "C": "A"}, {"A": "18", "B": "8", "C": "18.5"}
    assert [choice_in(reply, grades) for reply in ("A", "A. B", "Answer: C (A)")] == ["A", "A", "C"]
    assert [choice_in(reply, ages) for reply in ("۱۸", "๘", "१८.५", "B. ８", "2")] == ["A", "B", "C", "B", None]


def test_layout_alone_decides_in_a_language_that_nobody_knows():
    rng = random.Random(0)
    scripts = ("bdgklmrstvz", "бвгджзклмп", "ᚠᚢᚦᚨᚱᚲᚷ", "ⴰⴱⴳⴷⴹⴼⴽ", "ހށނރބޅކ", "山川田林森石竹")

    for _ in range(120):
        script, (right, wrong) = rng.choice(scripts), rng.sample("ABCD", 2)
        one, two, three, four = ("".join(rng.choices(script, k=5)) for _ in range(4))
        clear = (
            f"{one}: {right}",
            f"{one} {two} {right}.",
            f"{wrong}. {one} {two}.\n\n{three}: {right}",
            f"{right}\n\n{wrong} {one} {two} {three} {four}.",
            "".join(f"{letter}) {one} {two}\n" for letter in "ABCD") + f"\n{three} {four} {right}.",
        )
        unclear = (
            f"{one}: {wrong} {two} {right}",
            f"{one}: {wrong}/{right}",
            f"{wrong}. {one}, {right}",
            f"{one} {wrong}. {two} {right}.",
            f"{one}: {wrong}\n{one}: {right}",
            f"{one} {wrong}?",
        )
        wanted = dict.fromkeys(clear, right) | dict.fromkeys(unclear)
        assert {reply: choice_in(reply, OPTIONS) for reply in wanted} == wanted
        assert is_right(f"{one}: rice", "rice")
        assert not any(is_right(mark.join(("rice", one, two)), "rice") for mark in (", ", "/", "、", "; ", "\n- "))


def test_dress_never_changes_a_reading_and_a_second_answer_always_voids_it():
    rng = random.Random(1)
    dresses = (
        lambda letter: f"**{letter}**",
        lambda letter: f"`{letter}`",
        lambda letter: f"\u200e{letter}\u200f",
        lambda letter: chr(ord(letter) + 0xFEE0),
        lambda letter: f"\\boxed{{{letter}}}",
    )
    for form in forms("gives"):
        right, wrong = rng.sample("ABCD", 2)
        dressed = form.format(R=rng.choice(dresses)(right), W=wrong).replace("\n", rng.choice(("\n", "\r\n", " \n")))
        assert choice_in(f"\ufeff{dressed}\n", OPTIONS) == right, dressed
        listed = form.format(R=rng.choice(("/", ", ", " or ", "、")).join((right, wrong)), W=wrong)
        assert choice_in(listed, OPTIONS) is None, listed
        assert choice_in(f"{form.format(R=right, W=wrong)}\nNo, wait. {wrong}", OPTIONS) != right, form


def test_any_jumble_of_replies_is_read_or_unreadable():
    rng = random.Random(2)
    pieces = [word for form in forms("gives") + forms("withholds") for word in form.split(" ")]
    pieces += [*"\n:,.()\"'-/?*#{}[]", "\n\n", "\ue000", "\U00010080", "\\boxed{", "- ", "1. "] * 30
    for _ in range(400):
        names = rng.choice((("A", "C"), ("True", "no"), ("rice", "millet")))
        reply = rng.choice(("", " ")).join(rng.choices(pieces, k=rng.randrange(9)))
        reply, cut_off = reply.replace("{R}", names[0]).replace("{W}", names[1]), rng.random() < 0.2
        assert choice_in(reply, OPTIONS, cut_off=cut_off) in (None, *OPTIONS)
        assert truth_in(reply, cut_off=cut_off) in (None, "True", "False")
        assert label_in(reply, ["rice", "no", "(", ""], cut_off=cut_off) in (None, "rice", "no", "(")
        assert not is_among(short_answer_in(reply, ["quinoa", "no, rice"], cut_off=cut_off) or "", ["quinoa"])


def test_real_keys_are_read_within_sentences_of_their_languages(samples):
    items = read_benchmark_items(
        [str(samples / name) for name in ("click", "blend", "culturalbench")], CustomTableOptions()
    )
    letters = itertools.cycle(
        ("정답은 {}입니다.", "{}. {}", "答案是{}。", "Jawabannya adalah {} ({}).", "پاسخ {} است.")
    )
    sentences = {
        "China": "最常见的是{}。",
        "Indonesia": "Yang paling umum adalah {}.",
        "Iran": "معمولاً {} است.",
        "North Korea": "보통 {}입니다.",
        "South Korea": "가장 흔한 것은 {}입니다.",
        "West Java": "Nu pangumumna nyaéta {}.",
    }
    missed = []
    for item in items[::3]:
        key = item.right[0]
        if item.kind == "choice":
            reply = next(letters).format(key, item.lettered[key])
            is_read = choice_in(reply, item.lettered) == key
        else:
            reply = (sentences[item.culture] if item.language == "native" else "It is usually {}.").format(key)
            is_read = is_right(reply, *item.right)
        if not is_read:
            missed.append(reply)
    assert (missed, len(items) > 1500) == ([], True)
