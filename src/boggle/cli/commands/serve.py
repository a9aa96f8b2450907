"""`boggle serve`: the party game and the solver page, in browsers."""

import gc
import queue
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING

import click

from boggle.cli import options
from boggle.cli.options.dice import dice_options, note_foreign_dice
from boggle.cli.options.own_words import own_lists
from boggle.cli.options.words import WordSource, note_accents_to_type, word_list_options
from boggle.cli.output import console
from boggle.cli.process import exits
from boggle.errors import BoggleError
from boggle.formats.files import STANDARD_INPUT
from boggle.game.dealer import Dealer
from boggle.game.party.language_menu import LanguageMenu
from boggle.game.party.lobby import PARTY_SECONDS, Lobby
from boggle.game.settings import MOST_SECONDS, Settings
from boggle.generate.rolling.family import note_borrowed_words
from boggle.language import languages

if TYPE_CHECKING:
    from boggle.game.web.addresses import Addresses

_WEB_EXTRA = "starlette", "uvicorn", "websockets", "segno", "ifaddr"
_MOST_UNPRINTED_LINES = 100
_EXAMPLES = """\b
Examples:
  boggle serve --lan
  boggle serve --lan --size 5 --seconds 180 -d words.txt"""


@click.command("serve", cls=exits.Command, epilog=_EXAMPLES)
@click.option("--lan", is_flag=True, help="Let phones and computers on this network join.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8044,
    show_default=True,
    metavar="N",
    help="The port to listen on; 0 picks a free one.",
)
@click.option(
    "--seconds",
    type=click.IntRange(0, MOST_SECONDS),
    default=PARTY_SECONDS,
    show_default=True,
    metavar="N",
    help="The length of a round; 0 is untimed.",
)
@dice_options
@options.family_option
@options.seed_option
@options.rules_options
@word_list_options
def command(
    *,
    lan: bool,
    port: int,
    seconds: int,
    size: tuple[int, int] | None,
    dice_name: str | None,
    family: bool,
    seed: int | None,
    rules: str,
    min_length: int | None,
    word_source: WordSource,
) -> None:
    """Play in browsers: a party game, and a solver page.

    Open the first address to be the host, who can change the language, the size, the time and the
    rules between rounds. Guests scan the code, type a name and play. It is for a home or a
    classroom, not for the open internet.
    """
    if not all(map(find_spec, _WEB_EXTRA)):
        raise BoggleError('serve needs the extra web: in a clone, run pip install ".[web]"')
    # These import the extra.
    from boggle.game.web.addresses import Addresses, lan_addresses, listen
    from boggle.game.web.room import PartyRoom
    from boggle.game.web.server import Server

    if dice_name == STANDARD_INPUT:
        raise BoggleError("serve reads the dice again for each size: name a file in place of -")
    settings = Settings(rules, seconds=seconds, fold_accents=word_source.fold_accents)
    if lists := own_lists(word_source):
        lists.in_force()  # so that a list that cannot be read is told of before the guests come
    dealer = Dealer(
        word_source.load(), settings, dice_name, size, seed=seed, family=family, own_lists=lists
    )
    lists_by_code = {each.code: own_lists(WordSource(language=each.code)) for each in languages()}
    menu = LanguageMenu(dealer.lexicon, bool(word_source.files), lists_by_code.get)
    lobby = Lobby(dealer, min_length, menu)
    note_foreign_dice(dice_name, word_source)
    note_accents_to_type(dealer.lexicon)
    if family:
        note_borrowed_words(dealer.lexicon)
    machines = lan_addresses() if lan else ()
    with listen(port, lan) as listener:
        addresses = Addresses(listener.getsockname()[1], machines)
        server = Server(PartyRoom(lobby, addresses, _background_printer()))
        _print_addresses(addresses)
        _tune_for_a_long_run()
        server.run([listener])


def _tune_for_a_long_run() -> None:
    # The program starts out tuned for short runs, but each closed socket leaves cycles behind.
    gc.freeze()
    gc.set_threshold(1_000)
    # While the solver's thread runs Python, the event loop waits this long after each system call.
    sys.setswitchinterval(0.0002)


def _print_addresses(addresses: "Addresses") -> None:
    lines = [f"Host:   {addresses.for_host()}", f"Guests: {addresses.for_guests()}"]
    lines.append(f"Solver: {addresses.for_guests()}solver")
    lines.append(f"Daily:  {addresses.for_guests()}daily")
    if addresses.lan:
        lines += ["", *_qr_code(addresses.for_guests())]
        lines += [
            f"If phones cannot reach it: {addresses.for_guests(m)}" for m in addresses.lan[1:]
        ]
        lines.append(f"To host from a phone: {addresses.for_host(addresses.lan[0])}")
    else:
        lines += ["", "Only this machine can join. To let phones in, run boggle serve --lan."]
    lines.append("Keep the host's address to yourself. Ctrl-C ends the party.")
    click.echo("\n".join(lines), color=console.use_colour())


def _qr_code(text: str) -> list[str]:
    """Two rows of the code to a line, light on black whatever the terminal's own colours."""
    import segno  # of the extra

    rows = [list(row) for row in segno.make_qr(text).matrix_iter(border=2)]
    rows.append([0] * len(rows))  # a code has an odd number of rows
    lines = [
        "".join("█▀▄ "[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]
    if "▀".encode(sys.stdout.encoding, "ignore") == b"":
        return ["The host's page shows the code to scan."]
    return [click.style(line, fg="bright_white", bg="black") for line in lines]


def _background_printer() -> Callable[[str], None]:
    """Prints to standard error from a thread, so that a paused terminal cannot stop the game."""
    lines: queue.Queue[str] = queue.Queue(_MOST_UNPRINTED_LINES)

    def print_lines() -> None:
        with suppress(OSError):
            while True:
                click.echo(lines.get(), err=True)

    def log(line: str) -> None:
        with suppress(queue.Full):
            lines.put_nowait(line)

    threading.Thread(target=print_lines, daemon=True).start()
    return log
