import shutil

import pytest

import folkways
from tests.support.fake_openai import Server
from tests.support.runs import launch


@pytest.fixture(scope="session")
def shared_run_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    with Server() as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("FOLKWAYS_CACHE", str(folder / "cache"))
        models = {"model": server.spec("sim"), "assistants": server.spec("bot")}
        try:
            return launch("cultureconverse", options={"max_exchanges": 1}, limit=2, out=folder / "run", **models).path
        finally:
            server.shutdown()


@pytest.fixture
def stored_run(shared_run_folder):
    """The test's own copy, in the folder "run", of a finished run with two episodes."""
    return folkways.open_run(shutil.copytree(shared_run_folder, "run"))
