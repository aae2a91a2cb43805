"""The benchmarks by name, from files, folders or the Hugging Face hub."""

import importlib.util
import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from folkways.core.errors import ConfigError, suggest
from folkways.core.files.tables import without_originals
from folkways.core.text import count, first_line, user_path
from folkways.knowledge.benchmarks import blend, free_text, multiple_choice, opinion_surveys
from folkways.knowledge.benchmarks.items import BenchmarkItem, ContrastiveQA, LayoutMismatchError

log = logging.getLogger("folkways")

T = TypeVar("T")
_HUB = "hub:"
_SUFFIXES = (".csv", ".tsv", ".json", ".jsonl", ".parquet", ".xlsx", ".xls", ".ods")


class BenchmarkLoader(NamedTuple):
    """How a benchmark is read into questions with right and wrong answers.

    Attributes:
        read: Takes a file, and all the files that were given with it.
        credit: Its makers, for a data set's card.
    """

    read: Callable[[Path, Sequence[Path]], Iterator[ContrastiveQA]]
    credit: str


def _from_items(read_items: Callable[[Path], Iterator[BenchmarkItem]], credit: str) -> BenchmarkLoader:
    def read(path: Path, siblings: Sequence[Path]) -> Iterator[ContrastiveQA]:
        for item in read_items(path):
            yield from item.as_questions(listed=item.kind == "choice")

    return BenchmarkLoader(read, credit)


SOURCES = {
    "blend": BenchmarkLoader(blend.questions, "BLEnD (Myung et al. 2024), answered by annotators from each region"),
    "culturalbench": _from_items(
        multiple_choice.culturalbench, "CulturalBench (Chiu et al. 2024), written and verified by people"
    ),
    "click": _from_items(multiple_choice.click, "CLIcK (Kim et al. 2024), largely from official exams"),
    "kornat": _from_items(multiple_choice.kornat, "KorNAT, CC BY-NC 2.0, with answers that you supplied"),
    "include": BenchmarkLoader(multiple_choice.include, "INCLUDE (Cohere Labs)"),
    "normad": BenchmarkLoader(multiple_choice.normad, "NormAd, whose authors ask that its rows are not republished"),
    "globalopinionqa": BenchmarkLoader(
        opinion_surveys.globalopinionqa, "GlobalOpinionQA (Durmus et al. 2023), from Pew and WVS surveys"
    ),
    "epic": BenchmarkLoader(opinion_surveys.epic, "EPIC (Frenda et al. 2023), labelled by its annotators"),
    "calmqa": BenchmarkLoader(free_text.calmqa, "CaLMQA (Arora et al. 2024), answered by people"),
    "nativqa": BenchmarkLoader(free_text.nativqa, "MultiNativQA (Hasan et al. 2025), CC BY-NC-SA 4.0"),
    "mango": BenchmarkLoader(free_text.mango, "Mango (MPI for Informatics), whose assertions a model wrote"),
}


def read_source(name: str, places: Sequence[str]) -> list[ContrastiveQA]:
    """The questions of one of SOURCES, from files, folders or hub:IDs. Raises ConfigError if there is none."""
    if name not in SOURCES:
        raise ConfigError(f"There is no source '{name}'. {suggest(name, SOURCES)}")
    questions = [row for row in read_each(name, places, SOURCES[name].read) if row.text and row.right]
    if not questions:
        raise ConfigError(f"{', '.join(places)} gives no question of {name}.")
    return questions


def read_each(name: str, places: Sequence[str], read: Callable[[Path, Sequence[Path]], Iterable[T]]) -> list[T]:
    """Joins what `read` gives for each file, folder or hub:ID. A folder's files of another layout are passed over."""
    roots = [_download(place.removeprefix(_HUB)) if place.startswith(_HUB) else user_path(place) for place in places]
    files = list({file.resolve(): file for root in roots for file in _files(name, root)}.values())
    questions: list[T] = []
    refusals = {}
    for file in files:
        try:
            questions += read(file, files)
        except LayoutMismatchError as error:
            if file in roots:
                raise
            refusals[file] = error
    if refusals and not questions:
        raise ConfigError(f"{', '.join(places)} gives no question of {name}. {next(iter(refusals.values()))}")
    for refusal in refusals.values():
        if isinstance(refusal, multiple_choice.MissingAnswerKeyError):
            log.warning("Left out: %s", refusal)
    if refusals:
        log.info("%s: passed over %s of another layout, such as %s.", name, count(len(refusals), "file"), min(refusals))
    return questions


def _files(name: str, root: Path) -> list[Path]:
    if not root.exists():
        raise ConfigError(f"{name}: there is nothing at {root}. Give a file or a folder, or a hub id as {name}=hub:ID.")
    if not root.is_dir():
        return [root]
    inside = (path for path in root.rglob("*") if path.suffix.lower() in _SUFFIXES and path.is_file())
    shown = (path for path in inside if not any(part[0] in ".~" for part in path.relative_to(root).parts))
    return without_originals(sorted(shown))


def _download(address: str) -> Path:
    """Fetches the data set OWNER/NAME from the hub, or only the folder or file whose path follows that."""
    if not importlib.util.find_spec("huggingface_hub"):
        raise ConfigError("A hub id needs the 'train' extra: pip install '.[train]'. Or download the files yourself.")
    from huggingface_hub import snapshot_download

    repository, within = "/".join(address.split("/")[:2]), "/".join(address.split("/")[2:]).strip("/")
    patterns = [*filter(None, [within]), *(f"{within}/*{suffix}".lstrip("/") for suffix in _SUFFIXES)]
    try:
        return Path(str(snapshot_download(repository, repo_type="dataset", allow_patterns=patterns)), within)
    except Exception as error:
        fix = "Check the id and the network; a gated one needs HF_TOKEN."
        raise ConfigError(f"hub:{address} could not be fetched: {first_line(error)}. {fix}") from None
