"""Imports point one way: the table of layers in docs/architecture.md."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).resolve().parents[1] / "src" / "boggle"
LAYERS = [  # from the bottom up
    {"errors", "_checks", "_solver", "_trie"},
    {"formats"},
    {"board", "lexicon", "rules", "dice", "_own_dice"},
    {"solver", "solution", "batch", "reference", "_workers", "_executors"},
    {"generate", "puzzles"},
    {"game"},
    {"cli", "__init__", "__main__"},
]
HEIGHT = {name: height for height, names in enumerate(LAYERS) for name in names}


def imported_names(module):
    for node in ast.walk(ast.parse(module.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(
    "module", sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py")), ids=str
)
def test_no_import_points_up(module):
    own = HEIGHT[module.parts[0].removesuffix(".py")]
    ours = [name for name in imported_names(PACKAGE / module) if name.startswith("boggle.")]
    assert [name for name in ours if HEIGHT[name.split(".")[1]] > own] == []
