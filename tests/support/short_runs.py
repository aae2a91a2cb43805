"""Runs of one exchange for each scenario, for tests of what is made of several assistants' scores."""

from tests.support.runs import launch


def run_assistants(server, *names, limit, out="run", options=None, **settings):
    """Runs cultureconverse on the assistants of these names, with every model on the server."""
    settings = {"model": server.spec("sim"), "assistants": list(map(server.spec, names))} | settings
    return launch("cultureconverse", options={"max_exchanges": 1} | (options or {}), limit=limit, out=out, **settings)
