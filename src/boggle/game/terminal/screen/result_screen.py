"""The result: who won, the three lists of words, and any word's path."""

from typing import ClassVar, Final
from urllib.parse import unquote

from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Footer, Static

from boggle._text.phrases import printable
from boggle.game.result import ListedWord
from boggle.game.round import Round
from boggle.game.terminal.report import HEADLINES, points_text, wiktionary_url, words_text
from boggle.game.terminal.screen import palette
from boggle.game.terminal.screen.board_view import BoardView, Scene
from boggle.game.terminal.screen.word_list import WordList


class ResultScreen(Screen[None]):
    # No command is a letter or Enter, which a player is still typing when time runs out.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "app.focus_previous", "List", key_display="←→", priority=True),
        Binding("right", "app.focus_next", show=False, priority=True),
        Binding("ctrl+o", "look_up", "Look up"),
        Binding("ctrl+r", "rotate", "Rotate"),
        Binding("ctrl+n", "app.play_again", "Play again"),
    ]

    def __init__(self, round_: Round, turns: int) -> None:
        super().__init__()
        self.result: Final = round_.finish()
        self.board_view: Final = BoardView(round_.board, turns)
        self._round = round_
        self._chosen: ListedWord | None = None

    def compose(self) -> ComposeResult:
        result = self.result
        yield Static(self._headline(), id="headline", classes=result.outcome)
        with Horizontal(id="table"):
            yield self.board_view
            for name, title, words in (
                ("human", "You", result.human),
                ("computer", "Computer", result.computer),
                ("missed", "Missed", result.missed),
            ):
                yield _column(title, WordList(words, name))
        yield Static(id="word")
        share = Text.assemble(("Share: ", palette.MUTED), printable(result.share_command))
        yield Static(share, id="share")
        yield Footer()

    def on_word_list_chosen(self, message: WordList.Chosen) -> None:
        self._chosen = listed = message.listed
        colours = palette.BLUE_DIE if listed.shared else palette.GOLD_DIE
        self.board_view.show(Scene(self._round.path(listed.word), colours, palette.IDLE_DIE))
        url = wiktionary_url(listed.word)
        link = Style(color=palette.BLUE, underline=True, link=url)
        self.query_one("#word", Static).update(
            Text.assemble(
                (listed.word, f"bold {colours.face}"),
                "  shared: no points  " if listed.shared else f"  {points_text(listed.points)}  ",
                (unquote(url), link),
            ),
            layout=False,
        )

    def action_look_up(self) -> None:
        """Hand the link to the user's browser. The game itself fetches nothing."""
        if self._chosen:
            self.app.open_url(wiktionary_url(self._chosen.word))

    def action_rotate(self) -> None:
        self.board_view.rotate()

    def _headline(self) -> Text:
        result = self.result
        return Text.assemble(
            (HEADLINES[result.outcome], "bold"),
            "    You ",
            (f"{result.human_score:,}", "bold"),
            "  ·  Computer ",
            (f"{result.computer_score:,}", "bold"),
            f"  ·  Maximum {result.maximum:,}",
        )


def _column(title: str, word_list: WordList) -> Vertical:
    """A list under its heading, no wider than it needs, so that the board keeps the rest."""
    count = words_text(len(word_list.words))
    heading = Static(
        Text.assemble((title, "bold"), "\n", (count, palette.MUTED)), classes="heading"
    )
    column = Vertical(heading, word_list, classes="column")
    column.styles.width = max(word_list.full_width, 2 + len(title), 2 + len(count))
    return column
