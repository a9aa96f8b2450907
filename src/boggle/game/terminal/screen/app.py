"""The application: a round, its result, and the next round."""

from collections.abc import Callable, Iterator
from typing import ClassVar, Final

from textual.app import App
from textual.binding import Binding, BindingType

from boggle._text.phrases import printable
from boggle.errors import BoggleError
from boggle.game.result import Result
from boggle.game.round import Round
from boggle.game.terminal.screen import palette
from boggle.game.terminal.screen.result_screen import ResultScreen
from boggle.game.terminal.screen.round_screen import RoundScreen

_INTERRUPTED: Final = 130


class GameApp(App[None]):
    """Plays `rounds` for as long as the player likes, and gives each result to `save`."""

    TITLE = "Boggle"
    CSS_PATH = "game.tcss"
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (96, "wide")]  # noqa: RUF012 (Textual's own type)
    ALLOW_SELECT = False  # a drag spells a word
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+q", "quit", "Quit", priority=True),
        Binding("ctrl+c", "interrupt", show=False, priority=True),
    ]

    def __init__(self, rounds: Iterator[Round], save: Callable[[Result], None]) -> None:
        super().__init__()
        self.last_result: Result | None = None
        self.warnings: list[str] = []
        self._first = next(rounds)  # now, so that bad input is refused before the screen opens
        self._rounds = rounds
        self._save = save
        self.register_theme(palette.THEME)
        self.theme = palette.THEME.name

    def on_mount(self) -> None:
        self.push_screen(RoundScreen(self._first))

    def on_round_screen_ended(self, message: RoundScreen.Ended) -> None:
        ended = message.screen
        self.last_result = ended.round.finish()
        try:
            self._save(self.last_result)
        except BoggleError as error:
            self._warn(error)
        if ended in self.screen_stack:  # the player may have quit or moved on in the same instant
            self.switch_screen(ResultScreen(ended.round, ended.board_view.turns))

    def action_play_again(self) -> None:
        try:
            self.switch_screen(RoundScreen(next(self._rounds)))
        except BoggleError as error:
            self._warn(error)
            self.exit()

    def action_interrupt(self) -> None:
        self.exit(return_code=_INTERRUPTED)

    def _warn(self, error: BoggleError) -> None:
        if str(error) not in self.warnings:
            self.warnings.append(str(error))
            self.notify(printable(str(error)), severity="warning", markup=False)
