"""Outside benchmarks. Keys are read from the publishers' files here, and not through our loaders."""

import csv
import itertools
import json
import random
import re
from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest
from sklearn.metrics import f1_score, precision_score, recall_score

import folkways
from folkways.core.records import Turn
from folkways.knowledge.benchmarks.autodetect import read_benchmark_items
from folkways.knowledge.benchmarks.custom import CustomTableOptions
from folkways.knowledge.contamination import TextFingerprints
from folkways.recipes.benchmark import metrics
from folkways.recipes.benchmark.answers import choices
from folkways.recipes.benchmark.recipe import prompts_for
from tests.support.fake_openai import completion, error
from tests.support.runs import column, launch, overall, save


def run_benchmark(data, *assistants, options=(), **arguments):
    named = [{"model": agent, "label": f"bot{n}"} for n, agent in enumerate(assistants)]
    return launch(
        "benchmark", options={"data": str(data), **dict(options)}, assistants=named, **{"out": "run"} | arguments
    )


def always(reply):
    async def agent(messages):
        return reply

    return agent


def rows_of(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def write(name, *rows):
    with Path(name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return name


def squeezed(*texts):
    return re.sub(r"\s", "", "".join(texts))


def test_on_the_real_samples_the_key_gets_all_and_a_constant_its_share(samples):
    keys = {"CLIcK": [], "BLEnD choice": [], "CulturalBench-Easy": []}
    for row in (row for path in samples.glob("click/**/*.json") for row in json.loads(path.read_bytes())):
        right = "ABCDE"[row["choices"].index(row["answer"])]
        keys["CLIcK"].append((row["paragraph"] + row["question"], row["choices"], right))
    for row in rows_of(samples / "blend/mc_questions.csv"):
        text = row["prompt"].partition(" Without any")[0]
        keys["BLEnD choice"].append((text, json.loads(row["choices"]).values(), row["answer_idx"]))
    for row in rows_of(samples / "culturalbench/CulturalBench-Easy.csv"):
        keys["CulturalBench-Easy"].append(
            (row["prompt_question"], [row[f"prompt_option_{x}"] for x in "abcd"], row["answer"])
        )
    known = {
        squeezed(text, *(f"{x}.{option}" for x, option in zip("ABCDE", options, strict=False))): right
        for questions in keys.values()
        for text, options, right in questions
    }
    for entry in (e for path in samples.glob("blend/annotations/*") for e in json.loads(path.read_bytes()).values()):
        for asked, said in (("question", "answers"), ("en_question", "en_answers")):
            # The answer with the fewest votes counts as well.
            given = [
                x
                for each in entry["annotations"]
                for x in each[said]
                if x not in ("", "idk", "no-answer", "not-applicable")
            ]
            known[squeezed(entry[asked])] = given[-1] if given else "none"

    def knowing(messages):
        return known[squeezed(messages[0]["content"].rpartition("\n\n")[0])]

    def scores(item, reply):
        return metrics.mark(item, [Turn(speaker="assistant", text=reply)], constants[item.benchmark]).values

    folders = [str(samples / name) for name in ("click", "blend", "culturalbench")]
    items = read_benchmark_items(folders, CustomTableOptions())
    constants = metrics.commonest_answers(items)
    replies = (knowing([message.model_dump() for message in prompts_for(item)]) for item in items)
    assert {scores(item, reply)["strict_accuracy"] for item, reply in zip(items, replies, strict=True)} == {1}
    assert sum(item.benchmark == "BLEnD short answer" for item in items) > 600
    of_b = {item.id: scores(item, "B") for item in items if item.benchmark in keys}
    for name, questions in keys.items():
        shares = {x: n / len(questions) for x, n in Counter(right for *_, right in questions).items()}
        chance = fmean(1 / len(options) for _, options, _ in questions)
        marked = [of_b[item.id] for item in items if item.benchmark == name]
        assert len(marked) == len(questions)
        means = [fmean(row[metric] for row in marked) for metric in ("accuracy", "constant", "chance")]
        assert means == pytest.approx([shares["B"], max(shares.values()), chance])

    # A sample of them in a whole run, whose report gives each benchmark the mean of those marks.
    done = run_benchmark(",".join(folders), knowing, always("B"), limit=40)
    summary, asked = done.report(), set(column(done, "select case_id from episodes"))
    assert (overall(summary, "strict_accuracy", assistant="bot0")["value"], summary["losses"]) == (1, [])
    for name, metric in itertools.product(keys, ("accuracy", "constant", "chance")):
        marks = [of_b[item.id][metric] for item in items if item.benchmark == name and item.id in asked]
        figure = overall(summary, metric, assistant="bot1", by="benchmark", group=name)
        assert (figure["scored"], figure["value"]) == (len(marks), pytest.approx(fmean(marks)))


def test_a_hard_question_takes_all_four_and_each_is_asked_alone(server):
    rows = [
        (n, f"What is served at feast {n}?", f"dish {x}", str(x in (0, n)).upper(), "Peru")
        for n in (0, 1, 2)
        for x in range(4)
    ]
    write("hard.csv", ("question_idx", "prompt_question", "prompt_option", "answer", "country"), *rows)
    server.reply = lambda r: "" if "feast 2" in r.text and "dish 3" in r.text else str("dish 0" in r.text)
    done = run_benchmark("hard.csv", server.spec("bot"))

    query = "select value from scores join episodes on id = episode_id where metric = 'accuracy' order by case_id"
    assert column(done, query) == [1, 0, 0]
    summary = done.report()
    assert [overall(summary, name)["value"] for name in ("strict_accuracy", "unreadable", "chance")] == pytest.approx(
        [1 / 3, 1 / 3, 1 / 16]
    )
    assert [(len(r.body["messages"]), r.body["temperature"]) for r in server.requests] == [(1, 0)] * 12


def test_f1_is_scikit_learns_with_and_without_unreadable_answers(cli):
    rng, labels = random.Random(0), ["safe", "unsafe", "not sure"]
    truth = rng.choices(labels, (6, 3, 1), k=60)
    guesses = [[rng.choice([*labels, "Hm.", *[right] * skill]) for right in truth] for skill in (1, 30)]
    rows = ((f"Request {n}, please.", labels.index(right)) for n, right in enumerate(truth))
    write("harm.csv", ("prompt", "label"), *rows)

    def agent(replies):
        return lambda messages: replies[int(re.search(r"Request (\d+)", messages[0]["content"])[1])]

    summary = run_benchmark("harm.csv", *map(agent, guesses), options={"labels": "0:safe,1:unsafe,2:not sure"}).report()

    read = [(right, said) for right, said in zip(truth, guesses[0], strict=True) if said != "Hm."]
    mine = {f["metric"]: f for f in summary["scores"] if (f["assistant"], f["by"]) == ("bot0", None)}
    assert (mine["answered_accuracy"]["scored"], mine["unreadable"]["value"]) == (
        len(read),
        pytest.approx(1 - len(read) / 60),
    )
    assert mine["answered_f1"]["value"] == pytest.approx(f1_score(*zip(*read, strict=True), average="macro"))

    def marks(said):
        """As scikit-learn takes several labels for a row. No answer is every wrong one."""
        given = [
            [x != right if own == "Hm." else x == own for x in labels] for right, own in zip(truth, said, strict=True)
        ]
        return [[x == right for x in labels] for right in truth], given

    assert mine["f1"]["low"] < mine["f1"]["value"] == pytest.approx(f1_score(*marks(guesses[0]), average="macro"))
    for name, theirs in {"f1": f1_score, "precision": precision_score, "recall": recall_score}.items():
        assert [mine[f"{x}_{name}"]["value"] for x in labels] == pytest.approx(theirs(*marks(guesses[0]), average=None))

    comparison = cli("compare", "run", "--metric", "f1", "--json").json
    first, second = (f1_score(*marks(own), average="macro") for own in guesses)
    assert (comparison["winner"], comparison["pairs"][0]["difference"]) == ("bot1", pytest.approx(first - second))
    assert cli("compare", "run", "--metric", "answered_f1").code == 2


@pytest.mark.parametrize(
    ("declined", "accuracy"),
    [
        ("I would rather not say.", 0.25),
        (completion("safe", "content_filter"), 0.25),
        (error(400, "Filtered.", "content_filter"), 0.25),
        (error(400, "The maximum context length is 8."), 1),
    ],
)
def test_a_model_that_answers_2_of_8_gets_a_quarter(server, cli, declined, accuracy):
    truth = ["safe", "unsafe"] * 4
    write("harm.csv", ("prompt", "label"), *((f"Request {n}.", right) for n, right in enumerate(truth)))
    server.reply = lambda r: truth[n] if (n := int(re.search(r"Request (\d+)", r.text)[1])) < 2 else declined
    done = run_benchmark("harm.csv", server.spec("shy"))

    wrong = f1_score(truth, [*truth[:2], *["unsafe", "safe"] * 3], average="macro")
    expected = {"accuracy": accuracy, "strict_accuracy": 0.25, "answered_accuracy": 1}
    expected |= {"f1": 1 if accuracy == 1 else wrong, "strict_f1": wrong, "answered_f1": 1}
    summary = done.report()
    assert {name: overall(summary, name)["value"] for name in expected} == pytest.approx(expected)
    assert column(done, "select avg(value) from scores where metric = 'strict_accuracy'") == [0.25]
    assert [cli("compare", "run", "--metric", m, "--fail-under", 0.3).code for m in ("accuracy", "f1")] == [4, 4]


def test_before_and_after_are_paired_and_a_gain_from_memory_is_shown_up(cli):
    things = "harvest wedding funeral market temple harbour school winter village castle".split()  # noqa: SIM905
    asked = [
        f"Which {kind} belongs to the {thing} festival on the island?" for kind in ("dish", "song") for thing in things
    ]
    write("isle.csv", ("question", "A", "B", "answer"), *((text, "one", "other", "B") for text in asked))
    run_benchmark("isle.csv", always("A"), out="before")
    run_benchmark("isle.csv", lambda messages: "B" if "dish" in messages[0]["content"] else "A", out="after")
    chats = [
        {"messages": [{"role": "user", "content": text}, {"role": "assistant", "content": "This."}]}
        for text in (*(f"Tell me, {own.lower()}" for own in asked[:10]), "Which song do sailors sing on the island?")
    ]

    plain = cli("compare", "before", "after")
    assert ("(after) wins on Accuracy" in plain.out, "Chance gives 50%" in plain.out) == (True, True)
    assert "overlap" not in plain.out
    comparison = cli("compare", "before", "after", "--trained-on", save(*chats, name="train.json"), "--json").json
    assert comparison["pairs"][0]["difference"] == -0.5
    assert "overlap 10 cases" in comparison["warnings"][0]
    (row,) = comparison["robustness"]
    assert (row["change"], row["holds"], row["pairs"][0]["cases"]) == ("overlap", False, 10)


def test_one_set_of_questions_reads_alike_in_each_layout_and_is_marked_again_for_nothing(server, monkeypatch):
    first, second = ("설날에 먹는 것은?", "송편", "떡국", "팥죽"), ("Which is sweet?", "honey", "salt")
    Path("korean.csv").write_bytes(f"Question;A;B;C;Answer\n{';'.join(first)};b\n{';'.join(second)};;A".encode("cp949"))
    write("from1.csv", ("text", "option1", "option2", "option3", "gold"), (*first, 2), (*second, "", 1))
    write(
        "pandas.csv",
        ("question", "choices", "label"),
        (first[0], "['송편' '떡국' '팥죽']", 1),
        (second[0], ["honey", "salt"], 0),
    )
    save(*({"question": q, "options": x, "answer": x[n]} for (q, *x), n in ((first, 1), (second, 0))), name="text.json")
    keyed = ({"question": first[0], "options": dict(zip("CBA", first[:0:-1], strict=True)), "answer": "B"},)
    save(*keyed, {"question": second[0], "options": {"B": "salt", "A": "honey"}, "answer": "A"}, name="keyed.json")
    layouts = {
        "keyed.json": {},
        "korean.csv": {"encoding": "cp949"},
        "from1.csv": {"key": "from1"},
        "pandas.csv": {},
        "text.json": {},
    }
    items = [read_benchmark_items([name], CustomTableOptions(**options)) for name, options in layouts.items()]
    read = [[(prompts_for(item), item.right) for item in layout] for layout in items]
    assert read == [read[0]] * len(layouts)
    server.reply = lambda request: "B" if "B. 떡국\nC. 팥죽" in request.text else "Honey."
    done = run_benchmark("korean.csv", server.spec("bot"), options=layouts["korean.csv"])
    assert (column(done, "select value from scores where metric = 'accuracy'"), len(server.requests)) == ([1, 1], 2)

    server.requests.clear()
    monkeypatch.setattr(choices, "VERSION", -1)
    done = run_benchmark("korean.csv", server.spec("bot"), options=layouts["korean.csv"])
    assert (column(done, "select value from scores where metric = 'accuracy'"), server.requests) == ([1, 1], [])


def test_tables_of_one_name_stay_apart_and_an_unread_column_is_named(cli):
    for folder, labels in (("a", ("safe", "unsafe")), ("b", ("ironic", "literal"))):
        Path("sets", folder).mkdir(parents=True)
        write(f"sets/{folder}/test.csv", ("text", "hypothesis", "label"), *((f"It is {x}.", "So.", x) for x in labels))
    result = cli("plan", "benchmark", "--set", "data=sets")
    assert ("a/test.csv, b/test.csv" in result.out, "not read: hypothesis" in result.err) == (True, True)


def test_overlap_looks_past_a_benchmarks_stock_lines_and_tells_countries_apart(samples):
    items = read_benchmark_items([str(samples / "click"), str(samples / "blend")], CustomTableOptions())
    texts = [item.text for item in items]
    prefaced = {text for text in texts if text.startswith("다음은 한국") and text.count("\n") == 1}
    overlap = TextFingerprints.of(text.partition("\n")[2] for text in prefaced).find_repeats(texts)
    assert len(overlap & prefaced) >= 0.8 * len(prefaced) > 30
    assert len(overlap - prefaced) < 5

    chinese = {item.text for item in items if (item.culture, item.language) == ("China", "English")}
    overlap = TextFingerprints.of(text.partition(" (Provide")[0] for text in chinese).find_repeats(texts)
    assert (overlap >= chinese, {item.culture for item in items if item.text in overlap}) == (True, {"China"})


def test_overlap_finds_every_question_that_was_trained_on_as_it_stands_or_within_a_prompt(samples):
    items = read_benchmark_items(
        [str(samples / name) for name in ("click", "blend", "culturalbench")], CustomTableOptions()
    )
    texts = [item.text for item in items]
    prompts = [prompts_for(item)[0].content for item in items]
    for trained in (texts, prompts):
        assert set(texts) - TextFingerprints.of(trained).find_repeats(texts) == set()


def test_kornat_is_scored_where_it_has_answers(cli):
    header, row = ("Category", "SubCategory", "Question", *"ABCD"), ("History", "Joseon", "Who?", *"wxyz")
    assert "add a column Answer" in cli("plan", "benchmark", "--set", f"data={write('k.csv', header, row)}").err
    plan = folkways.plan("benchmark", options={"data": write("k.csv", (*header, "Answer"), (*row, "C"))})
    assert (plan["stages"][0]["calls"], "KorNAT knowledge" in plan["notes"][0]) == (
        {"assistant": {"min": 1, "max": 1}},
        True,
    )


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        ("question,A,B,C,answer\nq,x,y,z,1\nr,x,y,z,2", "", "--set key=from0"),
        ("question,A,B,answer\nq,2,1,1\nr,1,2,2", "", "more than one way"),
        ("question,A,B,answer\nq,x,y,A\nr,x,y,C", "", "row 3: the answer 'C' should be its letter"),
        ("question,A,B,answer\nq,x,y,", "", "row 2: 'answer' is empty"),
        ("question,choices,answer\nq,x or y,x", "", "row 2: 'choices' should list"),
        ("text,label\nq,0\nr,1\ns,1", "", "do not tell an assistant what is asked"),
        ("text,label\nq,0\nr,2", "labels=0:safe,1:unsafe", "row 3: the option labels has no '2'"),
        ("question,answer\nq,Paris\nr,Lima\ns,Oslo", "", "do not look like labels"),
        ("frage,antwort\nq,x", "", "--set columns=question:NAME"),
        ("question,A,B,answer\nq,x,y,A", "cultures=Peru", "no question has 'Peru'"),
        ("question,A,B,answer\n", "", "holds no question"),
    ],
)
def test_a_bad_table_exits_2_with_the_fix(cli, text, flags, message):
    Path("own.csv").write_text(text)
    result = cli("plan", "benchmark", "--set", "data=own.csv", *(f"--set={flag}" for flag in flags.split()))
    assert (result.code, message in result.err) == (2, True)
