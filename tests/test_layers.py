"""The shape of the package, as docs/architecture.md gives it. It holds for Cython files too."""

import ast
import re
from collections import namedtuple
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parents[1] / "src"
LAYERS = [  # from the bottom up. A module belongs to the longest name that it starts with.
    {"errors", "_checks", "_marks", "_text", "_system"},
    {"_core", "_solver"},
    {"formats"},
    {"board", "language", "lexicon", "rules", "dice"},
    {"_core.scorer", "_parallel"},
    {"solver", "solution", "batch", "word_counts", "_streaming", "reference"},
    {"generate", "puzzles"},
    {"game"},
    {"cli", "__main__", ""},
]
HEIGHT = {name: height for height, names in enumerate(LAYERS) for name in names}
NAMED_TUPLE_METHODS = set(dir(namedtuple("Empty", [])))
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]+")


def module_of(path):
    return ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")


FILES = sorted(path for path in SOURCE.rglob("*") if path.suffix in (".py", ".pyx", ".pxd"))
MODULES = {module_of(path) for path in FILES}
each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(SOURCE)))


def imports(text):
    """Our modules that `text` imports or cimports, wherever in the file."""
    found = set(re.findall(r"^\s*c?import (boggle[\w.]*)", text, re.MULTILINE))
    statement = r"^\s*from (boggle[\w.]*|\.[\w.]*) c?import (\([^)]*\)|.*)"
    for home, names in re.findall(statement, text, re.MULTILINE):
        assert not home.startswith("."), "imports are absolute"
        for name in re.findall(r"\w+", re.sub(r" as \w+|#.*", "", names)):
            found.add(f"{home}.{name}" if f"{home}.{name}" in MODULES else home)
    return found


def height(module):
    parts = module.split(".")[1:]
    names = [".".join(parts[:size]) for size in range(len(parts), 0, -1)] or [""]
    return next(HEIGHT[name] for name in names if name in HEIGHT)


def foreign_private_fields(text):
    """The private attributes that `text` reads, and that none of its own classes defines."""
    tree = ast.parse(text)
    own = set(NAMED_TUPLE_METHODS)
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            own |= {
                getattr(part, "name", None) or getattr(part, "id", "") for part in ast.walk(node)
            }
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) in ("self", "cls"):
            own.add(node.attr)
    read = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    return {name for name in read - own if re.match("_[a-z]", name)} - {"_exit"}


@each_file
def test_no_import_points_up(path):
    ours = imports(path.read_text("utf-8"))
    assert [name for name in ours if height(name) > height(module_of(path))] == []


def test_imports_form_no_cycle():
    graph = {module: set() for module in MODULES}
    for path in FILES:
        graph[module_of(path)] |= imports(path.read_text("utf-8"))
    assert set(TopologicalSorter(graph).static_order()) == MODULES


@each_file
def test_no_module_reads_a_private_field_of_anothers_class(path):
    text = path.read_text("utf-8")
    if path.suffix == ".py":
        assert foreign_private_fields(text) == set()
    else:
        assert (
            re.findall(r"(?<!boggle)(?<!self)\._[a-z]\w*", re.sub(r"boggle[\w.]+", "", text)) == []
        )


@each_file
def test_only_the_command_line_spells_a_flag(path):
    assert "cli" in path.parts or FLAG.findall(path.read_text("utf-8")) == []


def test_only_the_door_reaches_the_kernels():
    kernels = {"boggle._solver", "boggle._core.large", "boggle._core.general"}
    users = {module_of(path) for path in FILES if imports(path.read_text("utf-8")) & kernels}
    assert users == {"boggle._core.scorer", "boggle.cli.main"}  # which names one in --version


def test_each_compiled_part_is_a_module_of_its_own():
    assert list(SOURCE.rglob("*.pxi")) == []


def test_the_checks_see_a_fault():
    assert imports("def f():\n    from boggle import board, Board") == {"boggle", "boggle.board"}
    assert imports("from boggle._core.trie cimport (\n    Trie,\n)") == {"boggle._core.trie"}
    assert foreign_private_fields("board._grid, row._replace(a=1)") == {"_grid"}
    assert foreign_private_fields("class A:\n    _grid: int\ndef f(a): a._grid") == set()
    assert FLAG.findall("use --max-steps -- or not") == ["--max-steps"]
