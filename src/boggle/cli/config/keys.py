"""What may be saved, and as what. A key is a command and one of its flags, as in `play.size`."""

import os
import re
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import Any, Final, TypeAlias

import click

from boggle._text.phrases import nearest, quoted
from boggle.cli.commands import SUMMARIES
from boggle.cli.process import shell
from boggle.errors import BoggleError

LANGUAGE: Final = "language"  # the one key that needs no command
COMMANDS: Final = [name for name in SUMMARIES if name != "config"]
_STANDARD_INPUT: Final = "-"
_ANY_SHAPE: Final = 100, 100

Value: TypeAlias = bool | str | list[str]  # as a command line gives it


def command_named(name: str) -> click.Command:
    command: click.Command = import_module(f"boggle.cli.commands.{name}").command
    return command


def long_name(option: click.Option) -> str:
    """Its long flag without the dashes."""
    return max(option.opts, key=len)[2:]


def options_of(command: click.Command) -> dict[str, click.Option]:
    """Those that can be saved, by their long names."""
    options = (each for each in command.params if isinstance(each, click.Option))
    return {long_name(each): each for each in options if each.expose_value}


def table_of(key: str) -> str | None:
    """The command that `key` is for, or None if it is for all. Imports none of them."""
    table, dot, _ = key.partition(".")
    if dot and table not in COMMANDS:
        raise BoggleError(f"there is no such command with settings: {_advice(table, COMMANDS)}")
    if not dot and key != LANGUAGE:
        raise BoggleError(
            f"only {LANGUAGE} is for every command: name one, as in play.size, "
            "which in the file is size under [play]"
        )
    return table if dot else None


def option_for(key: str) -> click.Option:
    table, name = table_of(key) or "words", key.split(".", 1)[-1]
    options = options_of(command_named(table))
    if name not in options:
        raise BoggleError(f"{table} has no such setting: {_advice(name, options)}")
    return options[name]


def checked(key: str, value: object, folder: Path) -> Value:
    """`value`, if its flag would take it. The name of a file in it starts from `folder`."""
    option = option_for(key)
    values = value if isinstance(value, list) else [value]
    if len(values) != 1 and not option.multiple:
        raise BoggleError("it takes one value")
    if any(isinstance(each, dict | list) for each in values):
        raise BoggleError("it takes a plain value, such as 5, true or 'hard'")
    texts = [str(each).lower() if isinstance(each, bool) else str(each) for each in values]
    name, context = key.split(".")[-1], click.Context(click.Command(None))
    try:
        if isinstance(option.type, click.Path):
            texts = [_file(name, text, folder) for text in texts]
        given = texts if option.multiple else texts[0]
        converted = option.type_cast_value(context, given)
        if option.callback:
            converted = option.callback(context, option, converted)
    except click.BadParameter as error:
        raise BoggleError(error.message) from None
    for text in texts:
        _check_as_the_command_would(name, text)
    return converted if option.is_flag or name == LANGUAGE else given


def as_toml(value: Value) -> Any:
    """What to write for `value`: a number has no quotes."""
    return (
        int(value) if isinstance(value, str) and re.fullmatch(r"0|[1-9]\d{0,17}", value) else value
    )


def _file(name: str, text: str, folder: Path) -> str:
    path = str(folder.absolute() / shell.with_home(text))
    if text == _STANDARD_INPUT:
        raise BoggleError("standard input cannot be saved: name a file")
    if name == "checkpoint" or os.path.isfile(path):  # noqa: PTH113 (Path raises for a long name)
        return path
    if name == "dice":  # which may be the name of a set
        return text
    raise BoggleError(f"there is no file {path}: check its name")


def _check_as_the_command_would(name: str, text: str) -> None:
    """These flags take any text, and are refused later, by a message that knows of no file."""
    # Each is slow to import, and needed only if it is saved.
    match name:
        case "rules":
            from boggle.rules import resolve_rules

            resolve_rules(text)
        case "dice" if not os.path.isfile(text):  # noqa: PTH113
            from boggle.dice import resolve_dice

            resolve_dice(text)
        case "device":
            from boggle._core.gpu.devices import checked_device

            checked_device(text)
        case "encoding":
            from boggle.formats.files import text_of

            text_of(b"", text)
        case "layout":
            from boggle.formats.words.reader import check_layout

            check_layout(int(text) if re.fullmatch("[0-9]{1,9}", text) else text)
        case "shape":
            from boggle.formats.boards.outline import read_outline

            read_outline(text)
        case "bonus" | "value":
            from boggle._text.spelling import USUAL_SPELLING
            from boggle.cli.options.marks import MarkSource

            if "=" in text:  # a grid can be checked only beside its board
                marks = MarkSource((text,)) if name == "bonus" else MarkSource((), (text,))
                marks.for_shape(_ANY_SHAPE, USUAL_SPELLING)
        case "add" | "exclude":
            from boggle.lexicon import Lexicon

            Lexicon([]).edited(**{name: text.replace(",", " ").split()})


def _advice(name: str, known: Iterable[str]) -> str:
    near = nearest(name, known)
    return f"did you mean {quoted(near)}?" if near else f"choose from {', '.join(known)}"
