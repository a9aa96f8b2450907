"""`--dice`, and the options that go with it."""

import functools
from collections.abc import Callable
from typing import Any

import click
from click.shell_completion import CompletionItem

from boggle.cli.options import FILE_TO_READ, Callback, size_option
from boggle.cli.options.words import WordSource
from boggle.cli.output import console
from boggle.errors import BoggleError
from boggle.formats.boards.outline import read_outline
from boggle.language import ENGLISH


def dice_option(help_text: str) -> Callable[[Callback], Callback]:
    """`--dice`, passed as `dice_name`."""
    return click.option(
        "--dice",
        "dice_name",
        type=FILE_TO_READ,
        metavar="NAME|FILE",
        shell_complete=_complete_dice,
        help=help_text,
    )


def dice_options(callback: Callback) -> Callback:
    """`--dice` and `--size`, passed as `dice_name` and `size`. Give them to `resolve_dice`."""
    size = size_option("4 (the default), 5 and 6 roll the real dice; any other size works too.")
    dice = dice_option(
        "new, classic, big, super-big, a language's, such as french or german-big, or a file "
        "with one die a line. The default suits the size and the language."
    )
    return size(dice(callback))


def shape_option(callback: Callable[..., Any]) -> Callable[..., Any]:
    """`--shape`, which is passed as the `size` of `dice_options`."""

    @click.option(
        "--shape", metavar="ROWS", help="A size with holes: x is a tile, as in .xx./xxxx/xxxx/.xx."
    )
    @functools.wraps(callback)
    def with_shape(*, shape: str | None, size: tuple[int, int] | None, **options: Any) -> Any:
        if shape is not None and size is not None:
            raise BoggleError("--shape and --size each choose the size: leave one out")
        return callback(size=size if shape is None else read_outline(shape), **options)

    return with_shape


density_option = click.option(
    "--density",
    type=click.Choice(["low", "medium", "high"], case_sensitive=False),
    help="Few, middling or many words, as these dice and words go.",
)


def note_foreign_dice(dice_name: str | None, word_source: WordSource) -> None:
    """Say so if the dice are those of a language that the words are not known to be of."""
    from boggle.dice import language_of_set  # slow to import, and `solve` seldom needs it

    language = language_of_set(dice_name) if dice_name and not word_source.language else None
    if language and language is not ENGLISH:
        gives = "spelling, commonness and hidden words" if word_source.files else "words"
        console.note(
            f"--dice chooses only the dice: --language {language.code} gives the "
            f"{language.name} {gives} too"
        )


def _complete_dice(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    from boggle.dice import set_names

    names = [CompletionItem(name) for name in set_names() if name.startswith(typed)]
    return names or [CompletionItem(typed, type="file")]
