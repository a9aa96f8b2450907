"""How to play, and the keys: shown before a new player's clock starts, and on request."""

from typing import ClassVar, Final

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Vertical
from textual.screen import Screen
from textual.widgets import Static

from boggle.board import Board
from boggle.game.round import Round
from boggle.game.terminal.report import how_to_play
from boggle.game.terminal.screen import palette
from boggle.game.terminal.screen.board_view import BoardView, Scene

_NAME: Final = "boggle"
_KEYS: Final = {
    "a-z Enter": "Spell a word",
    "mouse": "Drag across tiles",
    "↑": "Recall the last entry",
    "Tab": "Count the words left",
    "?": "Take a hint",
    "Ctrl-R": "Rotate the board",
    "Esc": "Pause",
    "Ctrl-E": "End the round",
    "Ctrl-Q": "Quit",
    "F1": "See this page again",
}


class WelcomeScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,ctrl+j,space,escape,f1", "leave")]

    def __init__(self, round_: Round, verb: str) -> None:
        super().__init__()
        self._round = round_
        self._verb = verb

    def compose(self) -> ComposeResult:
        rules, keys = Table.grid(padding=(1, 1)), Table.grid(padding=(0, 2))
        for rule in how_to_play(self._round):
            rules.add_row(Text("•", palette.GOLD), Text(rule))
        for key, meaning in _KEYS.items():
            keys.add_row(Text(key, f"bold {palette.GOLD}", justify="right"), Text(meaning))
        with Vertical(id="welcome"):
            yield BoardView(Board([_NAME], size=(1, len(_NAME))))
            with Grid(id="help"):
                yield Static(rules, id="rules")
                yield Static(keys, id="keys")
            yield Static(f"Press Enter to {self._verb}", id="go")

    def on_mount(self) -> None:
        self.query_one(BoardView).show(Scene([(0, col) for col in range(len(_NAME))]))
        self.query_one("#rules").border_title = "How to play"
        self.query_one("#keys").border_title = "Keys"

    def on_click(self) -> None:
        self.action_leave()

    def action_leave(self) -> None:
        if self.is_active:  # a second key may be waiting behind the first
            self.dismiss()
