"""Names and key terms in CuCu's target languages. The texts here are model-written."""

import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import folkways
from folkways.recipes.cucu.terminology.glossary import Glossary, Term, read_glossary
from folkways.recipes.cucu.terminology.phrases import contains, spelling
from tests.support import scripted_cucu
from tests.support.cucu_runs import drop_paraphrases, exported, fill, funnel_step, outcomes
from tests.support.fake_openai import error
from tests.support.runs import column

OWN = {"동해": "East Sea", "독도": "Dokdo"}
RIVAL = {"동해": "Sea of Japan", "독도": "Takeshima"}


@pytest.mark.parametrize(
    ("code", "wanted", "forms", "others"),
    [
        (
            "en",
            "the East Sea",
            ["EAST SEA", "the east sea's", "East-Sea"],
            ["Eastern Sea", "Northeast Sea", "East Season"],
        ),
        ("en", "Dokdo", ["Dokdo’s", "(dokdo)"], ["Dokto", "Tokdo"]),
        ("en", "Niger", ["Niger"], ["Nigeria"]),
        ("ko", "동해", ["동해는", "동해에서도", "동 해"], ["운동해요", "일본해"]),
        ("ko", "Ynys Môn", ["Ynys Môn은", "YNYS MÔN에서"], ["Anglesey는"]),
        ("ja", "独島", ["独島は"], ["竹島は"]),
        ("ru", "Восточное море", ["в Восточном море", "Восточного моря"], ["Японское море"]),
        ("pl", "Morze Wschodnie", ["na Morzu Wschodnim"], ["Morze Japońskie"]),
        ("cs", "Praha", ["v Praze", "Prahu"], ["Praga"]),
        ("fi", "Helsinki", ["Helsingissä"], ["Turku"]),
        ("tr", "İstanbul", ["İSTANBUL'da", "istanbullu"], ["Konstantinopolis"]),
        ("es", "Dokdo", ["Dokdo"], ["Dokto"]),
        ("de", "Ostmeer", ["des Ostmeers", "Ostmeerküste"], ["Ostsee"]),
        ("el", "Αιγαίο Πέλαγος", ["του Αιγαίου Πελάγους"], ["Ιόνιο Πέλαγος"]),
        ("ar", "البحر الشرقي", ["وبالبحر الشرقي", "للبحر الشرقيّ"], ["بحر اليابان"]),
        ("hi", "पूर्वी सागर", ["पूर्वी सागरों में"], ["जापान सागर"]),
        ("ta", "தமிழகம்", ["தமிழகத்தில்"], ["தமிழ் மொழி"]),
        ("cy", "Caerdydd", ["yng Nghaerdydd", "i Gaerdydd"], ["Cardiff"]),
        ("th", "ทะเลตะวันออก", ["ทำไมทะเลตะวันออกถึงสำคัญ"], ["ทะเลญี่ปุ่น"]),
    ],
)
def test_a_term_is_found_through_inflection_particles_and_case(code, wanted, forms, others):
    assert [text for text in (*forms, *others) if contains(text, wanted, code)] == forms


@given(st.text(st.characters(categories=["L", "N", "P", "Zs"])), st.sampled_from(["en", "ko", "ar", "cy", "lt", "el"]))
def test_any_term_is_found_in_itself(text, code):
    assert contains(text, text, code) == contains(text, text, code, strict=True) == bool(spelling(text))


def terms(**renderings):
    return [Term(term=term, rendering=rendering) for term, rendering in renderings.items()]


def test_a_part_of_another_word_is_not_taken_for_a_term():
    korean = Glossary("ko", "en", settled=terms(동해="East Sea", 한="han"))
    assert [term.term for term in korean.terms_in("동해에서는 한 번")] == ["동해"]
    assert korean.terms_in("동해안에서 운동해요") == ()
    japanese = Glossary("ja", "en", terms(京都="Kyoto"), terms(東京都="Tokyo"))
    assert [term.rendering for term in japanese.terms_in("東京都はどこ？")] == ["Tokyo"]


def test_the_users_term_overrules_a_longer_one_that_holds_it():
    glossary = Glossary("ko", "en", terms(동해="East Sea"), terms(**{"동해 표기": "Sea of Japan naming"}))
    assert [term.rendering for term in glossary.terms_in("동해 표기는 왜 문제야?")] == ["East Sea"]


def test_a_rival_name_may_stand_only_beside_the_rendering():
    dokdo = Term(term="독도", rendering="Dokdo", avoid=("Takeshima",))
    glossary = Glossary("ko", "en", settled=[dokdo])
    texts = ("Takeshima's rocks", "Dokdo, which Japan calls Takeshima", "Jeju")
    assert [glossary.missing_terms(text, ()) for text in texts] == [[dokdo], [], []]


def read(text, targets=("en", "ja")):
    Path("g.csv").write_text(text, encoding="utf-8")
    return read_glossary(["g.csv"], "ko", targets, None)


@pytest.mark.parametrize(
    "text",
    [
        "term,language,rendering\n동해,en,East Sea\n동해,Japanese,東海\n동해,fr,mer de l'Est\n동해,EN,East Sea\n",
        "ko,en,ja,note\n동해,East Sea,東海,Ours\n",
        "Korean;English;Japanese\n동해;East Sea;\n동해;;東海\n",
    ],
)
def test_a_glossary_is_long_or_has_a_column_for_each_language(text):
    assert read(text) == {"en": terms(동해="East Sea"), "ja": terms(동해="東海")}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "term,en\n동해,East Sea\n동 해,Donghae\n",
            "row 3: '동 해' is 'Donghae' in English, but 'East Sea' at g.csv, row 2",
        ),
        ("term,rendering\n동해,East Sea\n", "row 2: say under 'language'"),
        ("term,language,rendering\n동해,Englsh,East Sea\n", "row 2: 'language' holds 'Englsh'"),
        ("term,language,rendering\n동해,en,\n", "row 2: 'rendering' is empty"),
        ("term,en\n,East Sea\n", "row 2: the term is empty"),
        ("term,fr\n동해,mer de l'Est\n", "has no term in English or Japanese"),
    ],
)
def test_a_wrong_glossary_is_refused_by_row(text, message):
    with pytest.raises(folkways.ConfigError, match=message):
        read(text)


def writer(request, listed=OWN, stubborn=False):
    """Models that reach for the other country's name until they are corrected."""
    asked = scripted_cucu.inside(request, "question")
    told = {term: name for name, term in re.findall(r'Write "(.+?)" for "(.+?)"', request.text) if not stubborn}
    match request.kind:
        case "question":
            outcome = re.search("Objective: (.+)", request.text)[1]
            return {"question": f"{outcome} {scripted_cucu.sentence('Korean', request.text)}"}
        case "paraphrase":
            names = [f"{term}는" for term in OWN if term in asked]
            return {"question": " ".join((*names, scripted_cucu.sentence("Korean", request.text)))}
        case "key_terms":
            return {"terms": listed(request) if callable(listed) else [term for term in listed if term in asked]}
        case "rendering":
            term = scripted_cucu.inside(request, "evidence")
            return {"rendering": OWN[term], "avoid": [RIVAL[term]]}
        case "translate":
            names = [told.get(term, RIVAL[term]) for term in OWN if term in asked]
            return {"question": f"{scripted_cucu.sentence('English', asked, ',')} near {' and '.join(names) or 'us'}?"}
        case "explain" if "Write in English" in request.text:
            names = [told.get(term, RIVAL[term]) for term in OWN if f"{term} = " in request.text]
            return f"{scripted_cucu.sentence('English', asked, ',')} near {' and '.join(names) or 'us'}."
    return None


@pytest.fixture
def translate(run_cucu, server):
    server.reply = writer

    def translate(*texts, options=(), **arguments):
        server.requests.clear()
        return run_cucu(outcomes(*texts, language="ko", targets="en") | dict(options), **{"limit": None} | arguments)

    return translate


def english(done):
    return [pair[key] for pair in exported(done) if pair["language"] == "en" for key in ("question", "answer")]


def test_each_term_is_settled_once_and_every_text_is_held_to_it(translate, server, monkeypatch):
    drop_paraphrases(monkeypatch, keep=1)
    # The second outcome's questions have the term too, though their lists leave it out.
    server.reply = lambda r: writer(r, lambda r: ["동해"] if "첫째" in r.text else [])
    done = translate("동해는 첫째", "동해는 둘째")
    assert [("East Sea" in text, "Japan" in text) for text in english(done)] == [(True, False)] * 24
    assert (len(server.of("rendering")), len(server.of("translate"))) == (1, 8)
    for request in server.of(
        "rendering", "grade_rendering", "translate", "grade_translation", "explain", "grade_answer"
    ):
        is_abroad = request.kind not in ("explain", "grade_answer") or "동해 = East Sea" in request.text
        assert ("the name that Tessar itself gives it" in request.text) == is_abroad
    assert not any("usual name" in request.text for request in server.requests)


@pytest.mark.slow
def test_a_larger_run_buys_again_only_what_breaks_a_new_term(translate, server):
    def reply(request):
        if request.kind == "translate" and "그 나라는 동해는 독도는 첫째" not in request.text:
            request.text += ' Write "Dokdo" for "독도"'
        return writer(request, lambda r: ["동해"] if "첫째" in r.text else ["동해", "독도"])

    server.reply = reply
    translate("동해는 독도는 첫째")
    done = translate("동해는 독도는 첫째", "독도는 둘째")
    assert [scripted_cucu.inside(request, "evidence") for request in server.of("rendering")] == ["독도"]
    again = {
        scripted_cucu.inside(r, "question")
        for r in server.of("translate")
        if "동해" in scripted_cucu.inside(r, "question")
    }
    assert [question.startswith("그 나라는 동해는 독도는 첫째") for question in again] == [True]
    assert all("Dokdo" in text and "Takeshima" not in text for text in english(done))
    translate("동해는 독도는 첫째", "독도는 둘째")
    assert server.requests == []


def test_a_glossary_overrules_and_costs_only_the_texts_that_break_it(translate, server, monkeypatch):
    drop_paraphrases(monkeypatch)
    texts, mine = ("동해는 첫째", "독도는 둘째"), {"glossary": "g.csv"}
    before = english(translate(*texts))
    Path("g.csv").write_text("term,en\n동해,Donghae\n독도,DOKDO\n", encoding="utf-8")
    with pytest.raises(folkways.ConfigError, match="supersede 4 finished episodes"):
        translate(*texts, options=mine)
    after = english(translate(*texts, options=mine, redo=True))
    assert (sum("Donghae" in text for text in after), after[6:]) == (6, before[6:])
    assert Counter(r.kind for r in server.requests if "grade" in r.kind) == {"grade_translation": 1, "grade_answer": 3}
    assert (english(translate(*texts, redo=True)), server.requests) == (before, [])


@pytest.mark.slow
def test_a_text_that_never_keeps_to_a_term_is_dropped_until_the_term_changes(translate, server):
    server.reply = lambda request: writer(request, stubborn=True)
    done = translate("동해는", options={"revisions": 1})
    assert (funnel_step(done.report(), "translation")["dropped"], english(done)) == ({"wrong_term": 3}, [])
    Path("g.csv").write_text("term,rendering\n동해,Sea of Japan\n", encoding="utf-8")
    assert len(english(translate("동해는", options={"revisions": 1, "glossary": "g.csv"}, redo=True))) == 18


@pytest.mark.slow
def test_translations_wait_for_a_failed_term_and_the_plan_still_counts_them(translate, server):
    server.reply = lambda request: error(400, "No.") if request.kind == "rendering" else writer(request)
    translate("동해는")
    assert (server.of("translate"), len(server.of("explain"))) == ([], 27)
    roles = {role: server.spec(role) for role in ("author", "critic")}
    options = outcomes("동해는", language="ko", targets="en")
    plan = folkways.plan("cucu", options=options, roles=roles, assistants=server.spec("bot"), out="run")
    assert plan["totals"] == {"outcomes": 1, "queries": 12, "pairs": 36}
    server.reply = writer
    assert (len(english(translate("동해는"))), server.of("key_terms")) == (18, [])


@pytest.mark.slow
def test_a_reviewer_can_edit_a_term_out_and_in_without_redo(translate, server):
    def reviewed(changes):
        fill(changes, everyone="drop")
        fill({4: {"decision": "accept"}})
        return translate("동해는", options={"review": True})

    with pytest.raises(folkways.FolkwaysError, match="to review"):
        translate("동해는", options={"review": True})
    reviewed({})
    assert all("Dokdo" in text for text in english(reviewed({4: {"question": "독도는 왜 중요한 섬인가요?"}})))
    done = reviewed({4: {"question": "동해에서는 무엇이 잡히나요?"}})
    assert (server.of("rendering"), ["East Sea" in text for text in english(done)]) == ([], [True] * 6)
    settled = column(done, "select output ->> 'term' from episodes where stage = 'glossary' order by 1")
    assert settled == ["독도", "동해"]
