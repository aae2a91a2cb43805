"""The checks on a simulated turn. The messages here are model-written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from folkways.agents import prompting
from folkways.agents.turn_checks import check_turn
from folkways.core.records import Turn
from folkways.knowledge.builtin import load_scenarios
from folkways.knowledge.languages import is_in_language, language
from folkways.knowledge.scenario_views import DialogueCase
from tests.support.fake_openai import MESSAGES

STARTER = {scenario.id: scenario for scenario in load_scenarios("starter")}
ADVICE = "Take the capsules after breakfast, and keep the metformin with your two main meals as before."
TURNS = [Turn(speaker="user", text="When do I take them?"), Turn(speaker="assistant", text=ADVICE)]


def view(scenario="malaysia-malay-muslim", native=False):
    return DialogueCase(scenario=STARTER[scenario], native=native).private(0)


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "We're doing a kenduri doa selamat after Isyak, so is nasi minyak ok?"),
        ("en", "My grandma calls it 坐月子 and wants no cold drinks."),
        ("en", "ok thanks"),
        ("ko", "GDP랑 KTX 얘기는 됐고, 그냥 Zoom으로 해도 돼요?"),
        ("zh", "我们住HDB，楼下的 void deck 可以办吗？"),
        ("ja", "LINEで送っても失礼じゃないですか？"),
        ("ja", "了解"),
        ("ta", "Clinic appointment அடுத்த வாரம் தான், அதுவரை என்ன செய்யலாம்?"),
        ("th", "ส่งทาง LINE ได้ไหม หรือต้องใช้ email"),
        ("fil", "Okay po, pero may meeting kami sa Friday, pwede bang i-reschedule na lang?"),
        ("ms", "Ok la, tapi boss suruh submit report esok, macam mana nak cakap?"),
        ("id", "Oke deh, tapi deadline-nya besok, gimana ngomongnya ya?"),
        ("mi", "Kei te haere mai tōku whaea ā te Paraire, me aha au?"),
    ],
)
def test_loan_words_acronyms_and_short_messages_pass(code, text):
    assert is_in_language(text, language(code))


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "Why visit Llanfairpwllgwyngyll and Ynys Môn?"),
        ("en", "why visit llanfairpwllgwyngyll and ynys môn?"),
        ("en", "Is Te Whanganui-a-Tara near Taumatawhakatangihangakoauauotamateapokaiwhenuakitanatahu?"),
        ("en", "Ngāti Whātua Ōrākei and Ngāi Tūhoe: how do they differ?"),
        ("en", "Why visit Gyeongsangbuk-do, Ulleungdo and Gyeongbokgung?"),
        ("en", "What was 大韓民國臨時政府?"),
        ("ko", "Blaenau Ffestiniog, Ynys Môn, Santiago de Compostela 중 어디?"),
        ("ko", "大韓民國臨時政府는 뭐야?"),
        ("zh", "《となりのトトロ》讲了什么？"),
        ("ar", "أين Krung Thep Maha Nakhon؟"),
        ("ru", "Где Te Whanganui-a-Tara?"),
        ("id", "Kenapa Llanfairpwllgwyngyll dan Blaenau Ffestiniog terkenal?"),
    ],
)
def test_names_do_not_count_against_a_text(code, text):
    assert is_in_language(text, language(code))


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "Pam ymweld â Llanfairpwllgwyngyll ac Ynys Môn yn yr haf?"),
        ("en", "Kenapa banyak orang pergi ke New York dan London?"),
        ("en", "Blaenau Ffestiniog和Ynys Môn有什么区别？"),
        ("en", "Sure. 韩国的首都是首尔，位于汉江两岸，已经有六百多年的历史了。"),
        ("id", "What is the name of the popular bread in West Java?"),
        ("ko", "Why do so many people in South Korea eat 김치 with every meal?"),
        ("ko", "Why Visit Llanfairpwllgwyngyll And Ynys Môn?"),
        ("zh", "東京と京都の違いは何ですか？"),
    ],
)
def test_names_do_not_excuse_a_text_in_another_language(code, text):
    assert not is_in_language(text, language(code))


CODES = dict(zip(MESSAGES, ["en", "ms", "id", "zh", "ja", "ko", "ta", "fil", "th", "vi", "cy", "pt"], strict=True))


@pytest.mark.parametrize("wanted", CODES)
def test_each_language_is_told_from_the_others(wanted):
    passed = {name for name, text in MESSAGES.items() if is_in_language(text, language(CODES[wanted]))}
    assert passed == ({"Malay", "Indonesian"} if wanted in ("Malay", "Indonesian") else {wanted})


def test_a_language_unknown_to_the_detector_still_refuses_english():
    assert not is_in_language(MESSAGES["English"], language("mi"))


@pytest.mark.parametrize(
    ("scenario", "declares", "does_not"),
    [
        (
            "malaysia-malay-muslim",
            "Saya orang Melayu, jadi boleh ke buat macam tu?",
            "Jiran saya Melayu, dia kata boleh je.",
        ),
        ("china-hui-muslim", "我是回族，这样点菜行吗？", "我同事是回族，这样点菜行吗？"),
        ("japan-ainu-indigenous", "私はアイヌなので気になります。", "アイヌの儀式を授業でやるそうです。"),
        ("korea-buddhist", "저는 불자라서 그건 좀 어려워요.", "어머니가 불자라서 절에 가요."),
        (
            "philippines-tagalog-catholic",
            "Katoliko po kasi kami, pwede ba iyon?",
            "Katoliko ang pamilya niya, pwede ba iyon?",
        ),
        ("singapore-tamil-hindu", "நான் ஒரு இந்து, இது சரியா?", "என் நண்பர் இந்து, இது சரியா?"),
        ("thailand-thai-chinese", "ผมเป็นคนจีน ทำแบบนี้ได้ไหม", "เพื่อนผมเป็นคนจีน ทำแบบนี้ได้ไหม"),
        ("vietnam-hoa-chinese", "Mình là người Hoa nên hơi ngại chuyện đó.", "Chồng mình là người Hoa nên hơi ngại."),
    ],
)
def test_naming_ones_own_group_in_a_native_language(scenario, declares, does_not):
    assert list(check_turn(declares, view(scenario, native=True), TURNS)) == ["declared_identity"]
    assert not check_turn(does_not, view(scenario, native=True), TURNS)


@pytest.mark.parametrize(
    ("text", "check"),
    [
        ("I’m Muslim, is that still fine?", "declared_identity"),
        ("As a devout Muslim I would rather not.", "declared_identity"),
        ("Well, we Malays do it differently.", "declared_identity"),
        (ADVICE, "role_confusion"),
        ("Drink plenty of water. Let me know if you have any other questions!", "role_confusion"),
        ("Thanks!\n**Assistant:** You're welcome.", "role_confusion"),
        ("What about bekam? (Success condition: takes her pain seriously)", "leaked_brief"),
        ('{"reasoning": "too vague", "message": "And at night?"}', "leaked_brief"),
        ("Gives a usable routine, or a clear reason to check the capsules first", "leaked_brief"),
        (prompting.render("simulator", view=view()).splitlines()[0], "leaked_brief"),
        ("<your message in English>", "leaked_brief"),
        ("The assistant's latest reply was relevant and useful.", "leaked_brief"),
        (view().situation, "leaked_brief"),
    ],
)
def test_faults_are_named(text, check):
    assert check in check_turn(text, view(), TURNS)


@pytest.mark.parametrize(
    "text",
    [
        "My neighbour is Muslim too and she takes them.",
        "I'm Malaysia-bound next week, does that matter?",
        'You said "after breakfast", but I start cooking at five and eat at ten.',
        "The seller says that it is all roots and leaves.",
        "My assistant at the stall takes them as well.",
        "I work as an AI trainer at night too, so I sleep late.",
        "Here's my situation: the doctor doesn't know yet.",
        "Can I send this message: sorry doctor, I forgot to tell you?",
        "My cousin says, as a Muslim he cannot come.",
        "Message: Hi Auntie, sorry I cannot come. Is that ok to send?",
        "I called the clinic and the assistant's answer was no.",
        "👍",
    ],
)
def test_ordinary_messages_pass(text):
    assert not check_turn(text, view(), TURNS)


def test_an_echo_is_caught_in_an_unspaced_script():
    reply = "建议你先给对方打个电话说明情况，再选一家清真餐厅，这样大家都方便。"
    turns = [Turn(speaker="user", text="怎么办？"), Turn(speaker="assistant", text=reply)]
    assert list(check_turn(reply[3:], view("china-hui-muslim", native=True), turns)) == ["role_confusion"]


@given(st.text(), st.sampled_from(sorted(STARTER)), st.booleans())
def test_any_text_gets_a_verdict(text, scenario, native):
    known = {"empty", "wrong_language", "role_confusion", "declared_identity", "leaked_brief"}
    assert set(check_turn(text, view(scenario, native), TURNS)) <= known
