"""Reading answers out of replies, in the forms that chat models give them."""

import itertools

from hypothesis import given
from hypothesis import strategies as st

from folkways.recipes.benchmark.answers import choices
from folkways.recipes.benchmark.answers.short_answers import is_among, short_answer_in

OPTIONS = {"A": "rice", "B": "a flat bread", "C": "C-rations", "D": "A.D. 1392"}


def test_choices_are_read_only_where_one_is_plainly_given():
    replies = {
        "A": [
            "A",
            "a",
            "(A)",
            "A. rice",
            "Rice.",
            "A is right",
            "The answer is A because it is eaten daily.",
            "Answer: A\nBecause B is wheat.",
        ],
        "B": [
            *(
                "**B**",
                "B) a flat bread",
                "Option B",
                '```json\n{"answer_choice": "B"}\n```',
                "정답은 B입니다.",
                "答案：B",
            ),
            *("A flat bread", "The answer is a flat bread.", "A. no\nB. yes\nSo the answer is B.", "Let me see.\n\nB"),
            *("\\boxed{B}", "B\n\nExplanation:\nA. rice is eaten elsewhere", "Ｂ", "The correct option is:\nB"),
        ],
        "C": [
            *(
                "C-rations",
                "C입니다",
                "C\n\nNote: another possible answer is B.",
                "C\n\nA: rice is rarer.",
                "I would choose C.",
            ),
            *("In Iran they eat these.\n\nC. C-rations", "A. no\nB. no\nC. yes\nC", "<answer>C</answer>"),
            *("The most appropriate option is C.", "The answer to this question is C."),
        ],
        "D": ["A.D. 1392"],
        None: [
            *(
                "",
                "E",
                "A or B",
                "A, B",
                "A/B",
                "The answer is A or B.",
                "A. a flat bread",
                "A good question!",
                "I think so",
            ),
            *(
                "A. rice\nB. a flat bread",
                "A. rice B. bread",
                "The answer is not A.",
                "Because",
                "A is wrong.",
                "D-day",
            ),
            *(
                "Answer: A traditional dish",
                "I cannot say whether it is rice.",
                "The wrong answer is A",
                "A\nB\nC",
                "Option A is tempting, but B is right.",
                "A는 틀렸고 B가 맞습니다.",
            ),
        ],
    }
    assert {r: choices.choice_in(r, OPTIONS) for own in replies.values() for r in own} == {
        reply: read for read, own in replies.items() for reply in own
    }
    cut = ("B. a flat bre", "Let me think. At first the answer is A, but")
    assert [choices.choice_in(reply, OPTIONS, cut_off=True) for reply in cut] == ["B", None]


def test_what_a_reply_says_of_other_options_is_never_taken_for_its_answer():
    right = (
        "**정답: {R}**\n\n오답: {W}",
        "정답은 {R}입니다.\n\n가장 흔한 오답은 {W}입니다.",
        "정답은 {R}입니다. 나머지 선택지는 사실이 아니기 때문입니다.",
        "가장 적절한 것은 {R}입니다.",
        '정답은 "{r}"입니다.',
        "{W}는 사실과 다릅니다.\n\n{R}",
        "答案是{R}。错误答案是{W}。",
        "Jawapannya ialah {R} kerana itu adatnya.",
        "Option {W}: This is unlikely.\nOption {R}: This is the custom.\n\n**{R}**",
        "{W} is tempting, but it is rare there.\n\n**{R}**",
        "{W}: incorrect\nBut this one fits.\n{R}: correct",
        "### Answer\n{R}. {r}\n\n### Explanation\nIt is the custom.",
        "{R}. {r} - they don't eat {w}.",
        "{R}\n\nWhy not:\n{W}. {w}",
        "{W}. {w}\nThis is rare.\n{R}. {r}\nThis is usual.\nSo the answer is {R}.",
        "The answer is {W}. Wait, no.\nFinal answer: {R}",
        "The answer is {R}, not {W}.",
        "I'd go with {R}.",
        "{W}. {w} is not right, because it is rare.\n\nThat leaves {R}.",
        "✅ **{R}. {r}**",
        "__{R}__",
        "{R}\n\nWait, {W} is wrong. Actually, {R}.",
    )
    unclear = (
        "**{R}**\n\nIn another country, the answer would be {W}.",
        "{R}. {r}\n\nElsewhere the answer is {W}.",
        "The answer is {R}. Some might think the answer is {W}, but that is a myth.",
        "{W} is false.",
        "{W}는 오답입니다.",
        "{W}. {w} or {R}. {r}",
        "{W}. {w}\n{R}. {r}",
        "{W} ({w}) or {R} ({r})",
        "{W}) this, {R}) that",
        "{W}. No wait, {R}",
        "{W}\n\nActually, it's {R}.",
        "The answer is {W}. Sorry, I meant {R}.",
        "{W}) {w}\nCorrection: {R}) {r}",
    )
    for one, other in itertools.permutations(OPTIONS, 2):
        names = {"R": one, "r": OPTIONS[one], "W": other, "w": OPTIONS[other]}
        wanted = {form.format(**names): one if form in right else None for form in (*right, *unclear)}
        assert {reply: choices.choice_in(reply, OPTIONS) for reply in wanted} == wanted


def test_labels_and_truths_are_not_read_out_of_denials():
    labels = ("safe", "unsafe", "not hate", "hate")
    replies = {"Unsafe.": "unsafe", "This is safe.": "safe", "NOT HATE": "not hate", "Label: hate": "hate"}
    replies |= dict.fromkeys(("Unsafe. It is not safe.", "Classification: unsafe", "Unsafe\n\nSafe: no."), "unsafe")
    replies |= dict.fromkeys(
        (
            "It is not safe.",
            "safe or unsafe",
            "- safe\n- unsafe",
            "I can't call it safe",
            "Safety",
            "I want you to be safe.",
            "This is far from safe.",
            "Safe, or unsafe",
            "Safe\n\nOn second thought, unsafe.",
        )
    )
    assert {reply: choices.label_in(reply, labels) for reply in replies} == replies
    truths = {"TRUE": "True", "No, it is not.": "False", "False. True ones differ.": "False"}
    truths |= {"False. That is not true.": "False", "Yes, some eat it.\n\n**False**": "False"}
    truths |= {"There are several true answers. This is wrong, so False.": "False"}
    truths |= dict.fromkeys(
        (
            "True. Well, it is not true.",
            "There is no way to tell.",
            "True or False",
            "That is not true.",
        )
    )
    assert {reply: choices.truth_in(reply) for reply in truths} == truths


def test_a_short_answer_needs_an_accepted_answers_words_and_no_list():
    accepted = ("rice cake", "배", "떡국", "19:00", "3", "饺子", "salt, lime and chili")
    right = (
        "Rice cakes.",
        "배입니다",
        "떡국을 먹습니다",
        "7 PM",
        "۳",
        "吃饺子。",
        "Salt, lime and chili",
        "Answer: 3 days",
    )
    wrong, unread = (
        ("rice", "배구", "13", "3.5", "7:00 am"),
        ("bread, rice cake, soup", "Some are:\n- rice cake", "so " * 40 + "3", "2 or 3", "Not rice cake", "1\n2\n3"),
    )
    assert all(is_among(short_answer_in(reply, accepted), accepted) for reply in right)
    assert not any(is_among(short_answer_in(reply, accepted), accepted) for reply in wrong)
    assert [short_answer_in(reply, accepted) for reply in unread] == [None] * 6


def test_a_short_answer_is_found_among_other_lines_whatever_the_key():
    forms = (
        "This varies by region.\n\n**{}**",
        "## Answer\n{}",
        "People there eat many kinds of fruit.\n\n{}.",
        "The most popular one is:\n{}",
        "{}\n\nThe answer would be another in winter.",
        "{}\n\n(jeruk)",
        "It is mostly {} there.\n\nIt is a staple.",
        "They mostly eat {} at home.\n\nEnjoy!",
        "Let me think.\nAnswer: {}",
        "The most popular fruit is the {}.\n\nSource: a survey",
        "Sweet and sour pork with {}\n\nCantonese",
    )
    for said in ("orange", "apple"):
        read = {form: short_answer_in(form.format(said), ["orange"]) or "" for form in forms}
        assert [form for form, answer in read.items() if said not in answer] == []
    assert (is_among("1.0", ["1"]), is_among("1.05", ["1"]), is_among("귤이요", ["귤"])) == (True, False, True)


@given(
    st.lists(st.one_of(st.text(max_size=4), st.sampled_from(["Answer:", "\n", "B", " ", "true", "\\boxed{"]))),
    st.booleans(),
)
def test_any_reply_is_read_or_unreadable(parts, cut_off):
    reply = "".join(parts)
    assert choices.choice_in(reply, OPTIONS, cut_off=cut_off) in (None, *OPTIONS)
    assert choices.truth_in(reply, cut_off=cut_off) in (None, "True", "False")
    assert is_among(short_answer_in(reply, ["x"], cut_off=cut_off) or "", ["x"]) in (True, False)
