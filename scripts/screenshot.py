"""Plays a round on the real screen, and writes docs/images/game.svg and result.svg.

Usage: python scripts/screenshot.py [FOLDER]
"""

import asyncio
import os
import sys
from pathlib import Path

from terminal_svg import terminal_svg
from textual.events import Paste

from boggle import Board, Lexicon
from boggle.game.round import Round
from boggle.game.settings import Settings
from boggle.game.terminal.screen.app import GameApp

BOARD = "atru/sean/niot/bden"
WORDS = "sea tea rate rates note toe dine side noise raise stern detain station resident"
HALF_TYPED = "reinsta"
COLUMNS, LINES = 100, 32


async def play(folder: Path) -> None:
    now = 0.0
    round_ = Round(Board(BOARD), Lexicon.default(), Settings(), clock=lambda: now)
    app = GameApp(iter([round_]), save=lambda result: None)

    async with app.run_test(size=(COLUMNS, LINES)) as pilot:

        async def shoot(name: str, title: str) -> None:
            await pilot.pause(0.3)
            lines = app.screen._compositor.render_strips()
            (folder / name).write_text(terminal_svg(lines, COLUMNS, title), encoding="utf-8")

        now = 37.0
        app.post_message(Paste(f"{WORDS} {HALF_TYPED}"))
        await shoot("game.svg", "A round of Boggle, with the path of a half-typed word lit up")
        await pilot.press(*"te", "enter", "ctrl+e")
        await shoot("result.svg", "The result: both lists of words, and those that were missed")


if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    images = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "docs" / "images"
    images.mkdir(parents=True, exist_ok=True)
    asyncio.run(play(images))
