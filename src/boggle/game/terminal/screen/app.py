"""The application: a round, its result, and the next round."""

from collections.abc import Iterator
from threading import Thread
from typing import ClassVar, Final

from textual.app import App
from textual.binding import Binding, BindingType

from boggle._text.phrases import printable
from boggle.errors import BoggleError, message_of
from boggle.game.result import SingleResult
from boggle.game.single_game import SingleGame
from boggle.game.terminal import system
from boggle.game.terminal.screen import palette
from boggle.game.terminal.screen.result_screen import ResultScreen
from boggle.game.terminal.screen.round_screen import RoundScreen
from boggle.game.terminal.screen.welcome_screen import WelcomeScreen

_CRASHED: Final = 1
_CANNOT_DEAL: Final = 2
_INTERRUPTED: Final = 130
_WATCH_SECONDS: Final = 0.1


class GameApp(App[int]):
    """Plays `games` for as long as the player likes. It exits with the process's status."""

    TITLE = "Boggle"
    CSS_PATH = "game.tcss"
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (96, "wide")]  # noqa: RUF012 (Textual's own type)
    VERTICAL_BREAKPOINTS = [(0, "short"), (30, "tall")]  # noqa: RUF012
    ALLOW_SELECT = False  # a drag spells a word
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+q", "leave", "Quit", priority=True),
        Binding("ctrl+c", f"stop({_INTERRUPTED})", show=False, priority=True),
    ]

    def __init__(self, games: Iterator[SingleGame], *, is_first_run: bool = False) -> None:
        super().__init__()
        self.game = next(games)  # now, so that bad input is refused before the screen opens
        self.last_result: SingleResult | None = None
        self.warnings: list[str] = []
        self._games = games
        self._is_first_run = is_first_run
        self._signalled_status = 0
        self._asked: tuple[SingleGame, str, int] | None = None
        self.register_theme(palette.THEME)
        self.theme = palette.THEME.name

    def play(self) -> int:
        """Run on the terminal, and leave it as it was found. Returns the exit status."""
        system.ignore_undecodable_keys()
        with system.on_stop_signal(self._on_signal):
            status = self.run()
        # Textual reports some crashes with no code. Only `action_stop` gives a status.
        return self.return_code or (_CRASHED if status is None else status)

    def on_mount(self) -> None:
        if not self.is_headless:
            self.set_interval(_WATCH_SECONDS, self._watch_for_the_end)
        if self._is_first_run:
            self.push_screen(WelcomeScreen(self.game.round, "start"), lambda _: self._begin())
        else:
            self._begin()

    def on_round_screen_moved(self) -> None:
        self._show_warnings()

    def on_round_screen_ended(self, message: RoundScreen.Ended) -> None:
        ended = message.screen
        self.last_result = ended.game.finish()
        self._show_warnings()
        if ended is self.screen:  # the player may have quit or moved on in the same instant
            self.switch_screen(ResultScreen(ended.game, ended.board_view.turns))

    def action_leave(self) -> None:
        if self._is_meant("Ctrl-Q"):
            self.action_stop(0)

    def action_play_again(self) -> None:
        if not self._is_meant("Ctrl-N"):
            return
        try:
            following = next(self._games)
        except BoggleError as error:
            self.warnings.append(message_of(error))
            self.action_stop(_CANNOT_DEAL)
            return
        self.game.abandon()
        self._show_warnings()
        self.game = following
        self.switch_screen(RoundScreen(self.game))

    def action_stop(self, status: int) -> None:
        if self.game.round.is_over:  # in this very instant, perhaps
            self.last_result = self.game.finish()
        elif self.game.is_kept:
            self.game.keep()  # for the time since the last move
        self._show_warnings()
        self.exit(status)

    def open_url(self, url: str, *, new_tab: bool = True) -> None:
        """As Textual's, but the game does not wait for the browser."""

        def open_or_say() -> None:
            if not system.open_in_browser(url):
                self.notify("No browser could be opened.", severity="warning")

        Thread(target=open_or_say, daemon=True).start()

    def _is_meant(self, key: str) -> bool:
        """A key that would lose the player's words must be pressed twice, with no find between."""
        game = self.game
        asked_before, self._asked = self._asked, (game, key, len(game.you.found))
        if not game.would_lose_words or self._asked == asked_before:
            return True
        self.notify(f"Press {key} again to leave this round and lose its words.")
        return False

    def _begin(self) -> None:
        self.push_screen(RoundScreen(self.game))

    def _on_signal(self, status: int) -> None:
        system.exit_if_hung_up()
        self._signalled_status = status  # a handler may run anywhere, so it only leaves word

    def _watch_for_the_end(self) -> None:
        system.exit_if_hung_up()
        if self._signalled_status:
            self.action_stop(self._signalled_status)

    def _show_warnings(self) -> None:
        for warning in self.game.warnings:
            if warning not in self.warnings:
                self.warnings.append(warning)
                self.notify(printable(warning), severity="warning", markup=False)
