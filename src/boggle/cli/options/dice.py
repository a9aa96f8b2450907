"""`--dice` and `--size`, as `play` and `roll` share them."""

import click
from click.shell_completion import CompletionItem

from boggle.cli.options import FILE_TO_READ, Callback, size_option


def dice_options(callback: Callback) -> Callback:
    """`--dice` and `--size`, passed as `dice_name` and `size`. Give them to `resolve_dice`."""
    size = size_option("4 (the default), 5 and 6 roll the real dice; any other size works too.")
    dice = click.option(
        "--dice",
        "dice_name",
        type=FILE_TO_READ,
        metavar="NAME|FILE",
        shell_complete=_complete_dice,
        help="new, classic, big, super-big, french, italian, dutch, or a file with one die a line. "
        "The default suits the size.",
    )
    return size(dice(callback))


density_option = click.option(
    "--density",
    type=click.Choice(["low", "medium", "high"], case_sensitive=False),
    help="Few, middling or many words, as these dice and words go.",
)


def _complete_dice(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    from boggle.dice import DICE_SETS

    names = [CompletionItem(name) for name in DICE_SETS if name.startswith(typed)]
    return names or [CompletionItem(typed, type="file")]
