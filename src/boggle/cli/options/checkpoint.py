"""`--checkpoint`, which makes the options of the file's proof the command's defaults.

The file's facts give most of them. Only a digest names its words, so the options that chose those
are kept in its note.
"""

import json
import os
from contextlib import closing, suppress
from typing import Any

import click

from boggle._text.phrases import quoted
from boggle.cli.options import FILE_TO_KEEP
from boggle.cli.options.words import from_any_folder
from boggle.cli.output import console
from boggle.errors import BoggleError
from boggle.generate.proof.checkpoint import Checkpoint
from boggle.generate.proof.facts import stored_arguments

_FILES = "word_list_files"


def _take_defaults(ctx: click.Context, param: click.Parameter, path: str | None) -> str | None:
    if path is None or ctx.resilient_parsing or not os.path.exists(path):  # noqa: PTH110
        return path
    with closing(Checkpoint(path)) as file:
        if not (facts := file.facts()):
            return path
        words: dict[str, Any] = json.loads(file.note() or "{}")
    ctx.default_map = {**(ctx.default_map or {}), **stored_arguments(facts), **words}
    ctx.meta[__name__] = words.get(_FILES)
    return path


checkpoint_option = click.option(
    "--checkpoint",
    type=FILE_TO_KEEP,
    metavar="FILE",
    is_eager=True,
    callback=_take_defaults,
    help="Keep the work in FILE as it is done. If FILE has some, go on with its options.",
)


def note_word_lists() -> None:
    """Name the word lists that are read at the checkpoint's bidding."""
    ctx = click.get_current_context()
    if (files := ctx.meta.get(__name__)) and tuple(files) == ctx.params[_FILES]:
        names = ", ".join("standard input" if name == "-" else quoted(name) for name in files)
        console.note(f"the checkpoint's words are from {names}: for another place, give -d")


def keep_word_options(path: str) -> None:
    """Note the running command's choice of words, which the checkpoint has accepted."""
    options = click.get_current_context().params
    words = {name: options[name] for name in options if name.startswith("word_list_")}
    files = from_any_folder(words[_FILES])
    # A finished proof may be read-only, and then needs no note.
    with closing(Checkpoint(path)) as file, suppress(BoggleError):
        file.keep_note(json.dumps({**words, _FILES: files, "common": options["common"]}))
