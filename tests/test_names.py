"""A class can be found by its name alone."""

import ast
from collections import Counter

from tests.support.runs import ROOT


def test_no_class_name_is_used_twice_but_for_each_recipes_options():
    trees = (ast.parse(path.read_bytes()) for path in (ROOT / "folkways").rglob("*.py"))
    names = Counter(
        node.name.lstrip("_") for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)
    )
    assert {name for name, times in names.items() if times > 1} == {"Options"}
