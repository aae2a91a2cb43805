"""Starting runs in tests, and reading what they stored."""

import json
import sys
from pathlib import Path

from folkways import api
from folkways.simulations.config import load_config

ROOT = Path(__file__).parents[2]
_OTHER_MODULES = set()


def forget_plugins(folder):
    """Unloads the modules that were imported from this folder. Each module's file is looked up only once."""
    for name in sys.modules.keys() - _OTHER_MODULES:
        if str(vars(sys.modules[name]).get("__file__") if sys.modules[name] else "").startswith(str(folder)):
            del sys.modules[name]
        else:
            _OTHER_MODULES.add(name)


def launch(recipe, *, redo=False, retest=False, **arguments):
    """folkways.run, less the report at its end, which is a third of a small run's time. Tests ask for it."""
    return api.execute(load_config(recipe, arguments), redo=redo, retest=retest, progress=False)


def plant(form, prefix):
    """From the schema itself, so that a field added later is marked too."""
    marks = {name: f"MARK_{prefix}_{name}_" for name in form.model_fields}
    return {k: [mark] if "tuple" in str(form.model_fields[k].annotation) else mark for k, mark in marks.items()}


def save(*scenarios, name="scenarios.json"):
    Path(name).write_text(json.dumps(scenarios, ensure_ascii=False), encoding="utf-8")
    return name


def column(run, query):
    return [next(iter(row.values())) for row in run.sql(query)]


def overall(summary, metric, kind="scores", **match):
    wanted = {"metric": metric, "by": None, **match}
    (figure,) = [f for f in summary[kind] if wanted.items() <= f.items()]
    return figure


def snapshot(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
