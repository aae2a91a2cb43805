"""The public functions. Their imports are inside them, so that `import folkways` and `--help` stay quick."""

import asyncio
import contextlib
import functools
import os
from collections.abc import Coroutine, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TYPE_CHECKING, Any, Self, TypedDict, Unpack

from folkways.core.errors import ConfigError, suggest
from folkways.core.text import user_path

if TYPE_CHECKING:
    from folkways.simulations.config import ResolvedConfig
    from folkways.simulations.session import RunSession

PathLike = str | os.PathLike[str]


class RunOptions(TypedDict, total=False):
    """The keys of a config file. A model is a spec, a mapping with the key "model", or an agent itself."""

    out: PathLike | None
    model: Any
    assistants: Any
    roles: Mapping[str, Any] | None
    options: Mapping[str, Any] | None
    limit: int | None
    seed: int | None
    concurrency: int | None
    budget: float | None
    ray: str | None
    workers: int | None


class PreferenceExportOptions(TypedDict, total=False):
    """For the calls that make preference pairs. The roles are "gold" and "judge"."""

    model: Any
    roles: Mapping[str, Any] | None
    limit: int | None
    concurrency: int | None
    budget: float | None


class EpisodeDict(dict[str, Any]):
    def _repr_html_(self) -> str:
        from folkways.viewer.html.notebook import episode_html

        return episode_html(self)

    def df(self, part: str = "turns") -> Any:
        """Its "turns", "steps", "calls" or "scores", as a pandas data frame."""
        from folkways.viewer.html.notebook import episode_frame

        return episode_frame(self, part)


class Run:
    """A run folder. Each method reads it afresh, so it can be used while the run goes on."""

    def __init__(self, path: PathLike) -> None:
        self.path = user_path(path).absolute()

    def __repr__(self) -> str:
        return f"Run({str(self.path)!r})"

    def _repr_html_(self) -> str:
        from folkways.eval.overview import overview
        from folkways.store.reader import open_reader
        from folkways.viewer.html.notebook import run_html

        with open_reader(self.path) as reader:
            return run_html(overview(reader))

    def sql(self, query: str, parameters: Sequence[Any] = ()) -> list[dict[str, Any]]:
        """The rows of a DuckDB query over the run's views."""
        from folkways.store.reader import open_reader

        with open_reader(self.path, public=query) as reader:
            return reader.ask(query, parameters)[1]

    def df(self, query: str = "episodes", parameters: Sequence[Any] = ()) -> Any:
        """A view by its name, or the rows of a query, as a pandas data frame."""
        from folkways.store.reader import open_reader
        from folkways.viewer.html.notebook import frame

        with open_reader(self.path, public=query) as reader:
            return frame(*reader.ask(f"FROM {query}" if query.isidentifier() else query, parameters))

    def episode(self, name: str) -> "EpisodeDict":
        """One episode: the dict that `folkways show --json` prints, which a notebook draws."""
        import yaml

        from folkways.store.episodes import load_episode
        from folkways.store.reader import open_reader

        # PyYAML goes by the exact type, and must take this as it takes any dict.
        for dumper in (yaml.SafeDumper, yaml.Dumper):
            yaml.add_representer(EpisodeDict, yaml.SafeDumper.represent_dict, dumper)
        with open_reader(self.path) as reader:
            return EpisodeDict(load_episode(reader, name))

    def report(self) -> dict[str, Any]:
        """Write report.html, and give the figures as `folkways report --json` prints them."""
        from folkways.eval.overview import overview
        from folkways.store.reader import open_reader
        from folkways.viewer.html.report import write_page

        with open_reader(self.path) as reader:
            found = overview(reader)
        return found.summary | {"report": write_page(found)}

    def export(
        self,
        format: str,
        out: PathLike,
        *,
        overwrite: bool = False,
        options: Mapping[str, Any] | None = None,
        **branching: Unpack[PreferenceExportOptions],
    ) -> dict[str, Any]:
        """As `folkways export`, and gives what that prints with --json. Only "dpo" calls models."""
        from folkways.simulations.recipe.registry import artifact_formats
        from folkways.store.reader import open_reader
        from folkways.training.export import artifacts, training_data

        given = {key: value for key, value in branching.items() if value is not None}
        with open_reader(self.path) as reader:
            others = {} if format in training_data.SUFFIXES else artifact_formats(reader.manifest.recipe)
            if format not in (formats := [*training_data.SUFFIXES, *others]):
                raise ConfigError(f"There is no format '{format}'. {suggest(format, formats)}")
            if idle := [*(given if format != "dpo" else ()), *(options or () if format in others else ())]:
                raise ConfigError(f"The format {format} takes no '{idle[0]}'. Remove it.")
            if format in others:
                return artifacts.export_artifact(reader, format, others[format], user_path(out), overwrite)
            # Nothing rests on earlier branches, and they stay on disk.
            branch = functools.partial(execute, redo=True, progress=True)
            return training_data.export_dataset(reader, format, user_path(out), overwrite, options or {}, given, branch)


class ExCAM:
    """The cultural-error judge, for your own code. Also a LangGraph node: graph.add_node("excam", ExCAM(spec))."""

    def __init__(self, model: Any) -> None:
        from folkways.recipes.excam.standalone import StandaloneExCAM

        self._examiner = StandaloneExCAM(model)

    def judge(self, instruction: str, output: str) -> dict[str, Any]:
        """The report: score, errors, tie_break, produced_by, and problem where the model gave none."""
        return self._examiner.examine(instruction, output)

    def __call__(self, state: Any) -> dict[str, Any]:
        """Reads "instruction" and "output", or the last exchange of "messages", and writes the report to "excam"."""
        from folkways.recipes.excam.standalone import exchange_in

        return {"excam": self.judge(*exchange_in(state))}

    def close(self) -> None:
        """Frees the model, and stops its server if it has one. Leaving a `with` block or the program does it too."""
        self._examiner.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open_run(path: PathLike) -> Run:
    """The run that is stored in this folder. Raises ConfigError if there is none."""
    from folkways.store.manifest import read_manifest

    read_manifest(user_path(path))
    return Run(path)


def plan(recipe: PathLike, *, retest: bool = False, **arguments: Unpack[RunOptions]) -> dict[str, Any]:
    """What `run` would do with these arguments. No model is called, and nothing is written."""
    from folkways.eval.dry_run import dry_run
    from folkways.simulations.planner import Planner

    return dry_run(Planner(_config(recipe, arguments), retests=retest))


def run(
    recipe: PathLike,
    *,
    redo: bool = False,
    retest: bool = False,
    progress: bool = True,
    **arguments: Unpack[RunOptions],
) -> Run:
    """Run or resume a recipe, given by name or as a YAML config. This also works inside a running event loop.

    `redo` accepts a change that supersedes finished work. `retest` plays the assistants' episodes again.
    """
    finished = execute(_config(recipe, arguments), redo=redo, retest=retest, progress=progress)
    finished.report()
    return finished


async def arun(
    recipe: PathLike,
    *,
    redo: bool = False,
    retest: bool = False,
    progress: bool = True,
    **arguments: Unpack[RunOptions],
) -> Run:
    """As `run`, on the caller's event loop, which agents that are tied to that loop need."""
    with _batch(_config(recipe, arguments), redo, retest, progress) as batch:
        await batch.run()
    finished = Run(batch.folder)
    await asyncio.to_thread(finished.report)
    return finished


def execute(config: "ResolvedConfig", *, redo: bool, progress: bool, retest: bool = False) -> Run:
    with _batch(config, redo, retest, progress) as batch:
        block_on(batch.run())
    return Run(batch.folder)


def _config(recipe: PathLike, arguments: RunOptions) -> "ResolvedConfig":
    from folkways.simulations.config import load_config

    return load_config(os.fspath(recipe), arguments)


@contextlib.contextmanager
def _batch(config: "ResolvedConfig", redo: bool, retest: bool, progress: bool) -> Iterator["RunSession"]:
    from folkways.simulations.planner import Planner
    from folkways.simulations.session import open_session
    from folkways.viewer.terminal.progress import setup_spinner, show_progress

    quiet: Any = functools.partial(contextlib.nullcontext, lambda status: None)
    with (
        open_session(Planner(config, retests=retest), redo, setup_spinner if progress else quiet) as batch,
        show_progress(batch.run_progress) if progress else contextlib.nullcontext(),
    ):
        yield batch


def block_on(work: Coroutine[Any, Any, None]) -> None:
    """A notebook's loop is already running, so there the work gets a loop of its own in another thread."""
    if not _in_running_loop():
        asyncio.run(work)
        return
    loop = asyncio.new_event_loop()
    task = loop.create_task(work)
    with contextlib.closing(loop), ThreadPoolExecutor(1) as pool:
        try:
            running, caller = pool.submit(loop.run_until_complete, task), asyncio.current_task()
            while not wait([running], timeout=0.1).done:
                # asyncio.run turns Ctrl-C into a cancellation, which blocked code would never notice.
                if caller and caller.cancelling():
                    raise asyncio.CancelledError
            running.result()
        finally:
            # After an interrupt, the run must have stopped before its folder is unlocked.
            loop.call_soon_threadsafe(task.cancel)


def _in_running_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
