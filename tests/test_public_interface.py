"""Pins what users may rely on: names, signatures, commands, flags and JSON keys.

public_interface.txt states each fact on a line of its own. Lines may be added, never changed or
removed.
"""

import inspect
import json
from importlib import import_module
from pathlib import Path

import click

from boggle.cli import wbc
from boggle.cli.main import program

PINNED = Path(__file__).with_name("public_interface.txt")
MODULES = [
    "boggle",
    "boggle.game",
    "boggle.generate",
    "boggle.puzzles.chains",
    "boggle.puzzles.pegs",
    "boggle.puzzles.rack",
    "boggle.puzzles.wordbrain",
    "boggle.reference",
]
PROTOCOLS = {"__contains__", "__eq__", "__getitem__", "__hash__", "__iter__", "__len__", "__str__"}
GAME_VALUES = """Answer Hint JudgedList JudgedWord ListedWord Player Progress Result Ruling Sense
Standing Verdict"""
# Their constructors are private.
MADE_ONLY_BY_US = {"boggle.Solution", *(f"boggle.game.{name}" for name in GAME_VALUES.split())}
JSON_COMMANDS = {
    "solve": "ca/ts --format json",
    "solve --dice new": "ca/ts --format json",
    "check": "ca/ts cat --format json",
    "check ca/ts cat": "cats --format json",
    "referee": "ca/ts - --format json",
    "play": "--board ca/ts --format json",
    "play --daily": "--solo --format json",
    "stats": "--format json",
    "config": "--format json",
    "words": "--format json",
    "languages": "--format json",
    "solve --language de": "bä/rs --format json",
    "study": "--top 1 --format json",
    "define": "geese --format json",
    "define cat": "geese --format json",
    "score": "--format jsonl",
    "score --summary": "--format jsonl",
    "score --by-word": "--min-length 4 --exclude acts,cast,cats --format jsonl",
    "best": "--size 2 --budget 100 --seed 1 --format json",
    "prove": "--size 2 --at-least 15 --format json",
    "rack": "cat --format json",
    "wordbrain": "ca/ts 4 --format json",
    "wordbrain --hint": "ca/ts 4 --format json",
    "pegs": "--side 4 --count-solutions --format json",
}


def signature_facts(name, function):
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    required = [p.name for p in parameters if p.default is p.empty and p.kind != p.VAR_POSITIONAL]
    yield f"{name} requires ({', '.join(required)})"
    for at, parameter in enumerate(parameters):
        place = "keyword" if parameter.kind == parameter.KEYWORD_ONLY else f"argument {at}"
        yield f"{name} takes {place}: {parameter.replace(annotation=parameter.empty)}"


def class_facts(name, cls):
    if issubclass(cls, BaseException):
        yield from (f"{name} is a {base.__name__}" for base in cls.__mro__[1:-3])
        return
    if name not in MADE_ONLY_BY_US:
        yield from signature_facts(name, cls)
    for member in {*vars(cls), *inspect.get_annotations(cls), *getattr(cls, "_fields", ())}:
        if member in PROTOCOLS or not member.startswith("_"):
            yield f"{name}.{member}"
            if not member.startswith("_") and callable(getattr(cls, member, None)):
                yield from signature_facts(f"{name}.{member}", getattr(cls, member))


def python_facts():
    for module in map(import_module, MODULES):
        for member in module.__all__:
            name, value = f"{module.__name__}.{member}", getattr(module, member)
            yield name
            if inspect.isclass(value):
                yield from class_facts(name, value)
            elif callable(value):
                yield from signature_facts(name, value)
    yield from (f"boggle.RULES has {name}" for name in import_module("boggle").RULES)


def command_facts(name, command):
    yield f"$ {name}"
    for option in command.params:
        if isinstance(option, click.Option):
            for flag in (*option.opts, *option.secondary_opts):
                yield f"$ {name} {flag}" + ("" if option.is_flag else " VALUE")
                for choice in getattr(option.type, "choices", ()):
                    yield f"$ {name} {flag} {choice}"


def key_paths(value, path=""):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from key_paths(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from key_paths(inner, f"{path}[]")


def all_facts(cli, folder):
    yield from python_facts()
    yield from command_facts("wbc", wbc.command)
    yield from command_facts("boggle", program)
    for name in program.list_commands(None):
        yield from command_facts(f"boggle {name}", program.get_command(None, name))
    for name, arguments in JSON_COMMANDS.items():
        printed = json.loads(cli(*name.split(), *arguments.split(), stdin="cats\n").stdout)
        yield from (f"json of {name}: {path}" for path in key_paths(printed))
    cli(
        "publish", folder / "data.json", "-f", "-", "--language", "de", stdin="bä/rs\nmas/ser/tin\n"
    )
    written = json.loads((folder / "data.json").read_text("utf-8"))
    yield from (f"json of publish: {path}" for path in key_paths(written))


def test_the_public_interface_only_grows(cli, tmp_path):
    pinned, facts = set(PINNED.read_text("utf-8").splitlines()), set(all_facts(cli, tmp_path))
    assert not pinned - facts, "\n".join(["This breaks users' programs:", *sorted(pinned - facts)])
    assert not facts - pinned, "\n".join([f"Add to {PINNED.name}:", *sorted(facts - pinned)])
