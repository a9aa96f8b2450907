"""Plays on the real screen, and writes the game's pictures to docs/images.

Usage: python scripts/screenshot.py [FOLDER]
"""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from terminal_svg import terminal_svg
from textual.events import Paste

from boggle import Lexicon
from boggle._system.folders import data_folder
from boggle.game import Computer, Round, Settings
from boggle.game.dealer import Dealer
from boggle.game.own_words import OwnLists
from boggle.game.single_game import SingleGame
from boggle.game.terminal.screen.app import GameApp
from boggle.language import ENGLISH

BOARD = "atru/sean/niot/bden"
WORDS = "sea tea rate rates note toe dine side noise raise stern detain resident"
HALF_TYPED = "reinsta"
SOLO_BOARD = "seos/nuvf/lytu/enep"
SOLO_WORDS = "pet put ten yet sun soul tune tunes lute oven ovens soft"
COLUMNS, LINES = 100, 32


def shoot(app: GameApp, path: Path, title: str) -> None:
    lines = app.screen._compositor.render_strips()
    path.write_text(terminal_svg(lines, COLUMNS, title), encoding="utf-8")


async def play_the_computer(folder: Path) -> None:
    now = 0.0
    round_ = Round(BOARD, computers=[Computer()], clock=lambda: now)
    own_lists = OwnLists(data_folder(), "en", ENGLISH.spelling)
    dealer = Dealer(Lexicon.default(), round_.settings, own_lists=own_lists)
    command = f"boggle play --board {BOARD} --no-config"
    app = GameApp(
        iter([SingleGame(round_, dice=dealer.dice, share_command=command, dealer=dealer)])
    )
    async with app.run_test(size=(COLUMNS, LINES)) as pilot:
        await pilot.pause()
        now = 37.0
        app.post_message(Paste(f"{WORDS} {HALF_TYPED}"))
        await pilot.pause(0.3)
        shoot(app, folder / "game.svg", "A round, with the path of a half-typed word lit up")
        await pilot.press(*"te", "enter", "ctrl+e")
        await pilot.pause(0.3)
        shoot(app, folder / "result.svg", "The result: the lists of words, and one word's meaning")


async def play_alone(folder: Path) -> None:
    now = 0.0
    round_ = Round(SOLO_BOARD, settings=Settings(seconds=0, goal="everyday"), clock=lambda: now)
    app = GameApp(iter([SingleGame(round_)]))
    async with app.run_test(size=(COLUMNS, LINES)) as pilot:
        await pilot.pause()
        now = 214.0
        app.post_message(Paste(f"{SOLO_WORDS} "))
        await pilot.press("question_mark", "question_mark", *"oft")
        await pilot.pause(0.3)
        shoot(app, folder / "solo.svg", "A solo round for the everyday words, with a hint")


if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    images = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "docs" / "images"
    images.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        os.environ["BOGGLE_DATA_DIR"] = scratch  # to spare the real history
        asyncio.run(play_the_computer(images))
        asyncio.run(play_alone(images))
