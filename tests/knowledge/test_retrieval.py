"""Retrieval, through `folkways pack search`."""

import json
import math
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from folkways.knowledge.retrieval.bm25 import BM25Ranker
from folkways.knowledge.words import PASSAGE_CHARS, split_passages
from tests.support.fake_openai import Raw, error

PASSAGES = [
    {
        "region": "China",
        "applies_to": "Hui Muslim",
        "text": "开斋节的早晨，家家户户都要炸油香送给邻居。",
        "source": "hui",
    },
    {"region": "China", "applies_to": "Han", "text": "除夕的早晨，家家户户炸丸子，也有人买油香。", "source": "han"},
    {"region": "China", "text": "高铁车票需要实名购买。", "source": "china"},
    {"region": "Japan", "text": "お葬式では香典を黒白の袋に入れて渡します。", "source": "funeral"},
    {"region": "Japan", "text": "引っ越したら近所に挨拶に行きます。", "source": "moving"},
    {"region": "Thailand", "text": "ตอนเช้าชาวบ้านจะตักบาตรหน้าบ้าน", "source": "alms"},
    {"region": "Thailand", "text": "งานแต่งงานต้องเตรียมสินสอด", "source": "wedding"},
    {"region": "Korea", "text": "추석에는 송편을 빚습니다.", "source": "chuseok"},
    {"region": "Vietnam", "text": "Families were wrapping bánh tét all night.", "source": "cakes"},
]


def corpus(rows=PASSAGES):
    Path("corpus.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return "corpus.jsonl"


@pytest.fixture
def search(cli):
    """The sources of the corpus's passages that a query finds, in a pack that holds identities only."""
    people = [("China", "Hui Muslim", "Muslim"), ("China", "Han rural", "Han")]
    people += [(region, region, "") for region in ("Japan", "Thailand", "Korea", "Vietnam")]
    rows = "".join(f"{region},{name},en,{group}\n" for region, name, group in people)
    Path("identities.csv").write_text(f"region,identity,language,groups\n{rows}")

    def search(query, who, source="corpus.jsonl", *options):
        settings = (f"--set={option}" for option in ("pack=identities.csv", f"corpus={source}", *options))
        search.result = cli("pack", "search", query, "--identity", who, "--json", *settings)
        return [item["source"] for item in search.result.json] if search.result.code == 0 else search.result.code

    return search


@pytest.mark.parametrize(
    ("query", "who", "sources"),
    [
        ("油香怎么做", "Hui Muslim", ["hui"]),
        ("油香怎么做", "Han rural", ["han"]),
        ("怎么购买车票", "Hui Muslim", ["china"]),
        ("香典の相場", "Japan", ["funeral"]),
        ("สินสอดเท่าไหร่", "Thailand", ["wedding"]),
        ("송편은 어떻게", "Korea", ["chuseok"]),
        ("wrap banh tet", "Vietnam", ["cakes"]),
        ("香典", "Korea", []),
        ("?", "Korea", []),
    ],
)
def test_lexical_search_works_in_each_script_and_keeps_to_scope(search, query, who, sources):
    assert search(query, who, corpus()) == sources


def test_scores_are_bm25():
    texts = ["tea tea rice", "rice", "fish soup tea rice"]
    idf, mean = math.log(1 + (3 - 2 + 0.5) / (2 + 0.5)), 8 / 3
    expected = [idf * tf / (tf + 1.5 * (0.25 + 0.75 * size / mean)) for tf, size in ((2, 3), (0, 1), (1, 4))]
    assert BM25Ranker.build(texts).scores("teas", np.arange(3)) == pytest.approx(expected, rel=1e-5)


def test_the_index_is_built_once_and_again_after_an_edit(search):
    assert (search("香典", "Japan", corpus()), "Indexing" in search.result.err) == (["funeral"], True)
    assert (search("香典", "Japan"), search.result.err) == (["funeral"], "")
    assert search("香典", "Japan", corpus([{**PASSAGES[3], "source": "new"}])) == ["new"]
    for path in Path("cache").glob("lexical*/vocab*"):
        path.write_text("")
    assert (search("香典", "Japan"), "Delete that folder" in search.result.err) == (2, True)


def test_a_folder_of_text_is_scoped_by_its_folders_and_cut_into_passages(search):
    texts = {
        "China/Han/feasts.txt": "Dumplings are folded. " * 100 + "\n\nLanterns are hung.",
        "China/trains.md": "Lanterns may not be taken on trains.",
        "Peru/feasts.txt": "Lanterns float.",
        "general.txt": "Lanterns burn.",
        "China/photo.jpg": "",
    }
    for name, text in texts.items():
        Path("texts", name).parent.mkdir(parents=True, exist_ok=True)
        Path("texts", name).write_text(text, encoding="utf-16")
    assert sorted(search("lantern", "Hui Muslim", "texts")) == ["China/trains.md", "general.txt"]
    assert all(message in search.result.err for message in ("'peru' (1)", "photo.jpg", "name no region"))
    assert search("hung", "Han rural", "texts") == ["China/Han/feasts.txt"]
    assert len(search.result.json[0]["text"]) < PASSAGE_CHARS


@given(st.lists(st.sampled_from(["word " * 70, "句子。" * 90, "\n\n", "x" * 900, ". "]), max_size=20).map("".join))
def test_cutting_loses_no_text(text):
    pieces = list(split_passages(text))
    assert "".join("".join(pieces).split()) == "".join(text.split())
    assert all(0 < len(piece) <= PASSAGE_CHARS for piece in pieces)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([{"region": "Peru", "text": "a"}], "No passage of corpus.jsonl applies to anyone"),
        ([{"region": "Japan", "text": "a"}, {"region": "Japan", "text": ""}], "corpus.jsonl, line 2: 'text' is empty"),
        ([{"region": "Japan", "text": "a"}, {"region": "", "text": "b"}], "corpus.jsonl, line 2: 'region' is empty"),
        ([{"region": "Japan", "body": "a"}], "--set columns=text:NAME"),
    ],
)
def test_a_bad_corpus_is_refused(search, rows, message):
    assert (search("a", "Japan", corpus(rows)), message in search.result.err) == (2, True)


MEALS = [
    {"region": "Japan", "text": "dinner with neighbours", "source": "dinner"},
    {"region": "Korea", "text": "dinner", "source": "elsewhere"},
    *({"region": "Japan", "text": f"train number {n}", "source": "train"} for n in range(100)),
]


def test_an_embeddings_endpoint_is_paid_once_for_each_text(search, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-not-for-this-server")
    embedder = f"embedder={server.spec('vectors')}"
    assert search("supper", "Japan", corpus(MEALS)) == []
    server.reply = lambda request: error(401, "no") if "number 70" in request.text else None
    assert search("supper", "Japan", "corpus.jsonl", embedder) == 3
    bought = [text for r in server.requests[1:] if "number 70" not in r.text for text in r.body["input"]]
    server.requests.clear()
    faults = [error(429, "slow down"), Raw(200, {"data": []})]
    server.reply = lambda request: faults.pop() if faults else None
    assert search("supper", "Japan", "corpus.jsonl", embedder)[0] == "dinner"
    assert bought and not any(text in bought for request in server.requests for text in request.body["input"])
    assert not any("sk-not" in str(request.headers) for request in server.requests)
    server.requests.clear()
    assert search("supper", "Japan", "corpus.jsonl", embedder)[0] == "dinner"
    assert [len(request.body["input"]) for request in server.requests] == [1]
    server.reply = lambda request: Raw(200, {"data": [{"embedding": [1.0] * 512}]})
    assert (search("supper", "Japan", "corpus.jsonl", embedder), "not the model that" in search.result.err) == (2, True)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "region,group,text\nChina,Hui Muslim,zebra\n"),
        ("China/Hui Muslim/a.csv", "region,text\nChina,zebra\n"),
        ("China/a.txt", "applies_to\ttext\nHui Muslim\tzebra\n"),
        ("China/a.jsonl", '{"applies_to": "Han", "text": "yak"}\n{"subgroup": "Hui Muslim", "text": "zebra"}\n'),
    ],
)
def test_no_layout_loses_a_passages_subgroup(search, name, text):
    Path("texts", name).parent.mkdir(parents=True)
    Path("texts", name).write_text(text)
    assert (search("zebra", "Hui Muslim", "texts"), search("zebra", "Han rural", "texts")) == ([name], [])


def test_a_real_sentence_model_finds_a_passage_by_its_meaning(search):
    rows = [
        {"region": "Japan", "text": "Mourners bring condolence money to a funeral.", "source": "funeral"},
        *MEALS[:6],
    ]
    query, model = "my uncle died; how much cash?", "embedder=local:sentence-transformers/all-MiniLM-L6-v2"
    assert search(query, "Japan", corpus(rows)) == []
    assert search(query, "Japan", "corpus.jsonl", model)[0] == "funeral"
