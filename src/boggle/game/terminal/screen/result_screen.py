"""The result: how it went, the lists of words, and any word's path and meaning."""

from typing import ClassVar, Final
from urllib.parse import unquote

from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Footer, Static

from boggle._text.phrases import counted, printable
from boggle._text.spelling import as_written, commonest
from boggle.errors import BoggleError
from boggle.game.appeals import appeals_of
from boggle.game.definitions import wiktionary_url
from boggle.game.judge import Verdict
from boggle.game.player import percent_of
from boggle.game.result import ListedWord
from boggle.game.round import key_of
from boggle.game.single_game import SingleGame
from boggle.game.terminal import report
from boggle.game.terminal.screen import palette
from boggle.game.terminal.screen.board_view import BoardView, Scene
from boggle.game.terminal.screen.panels import Definition, bar_text
from boggle.game.terminal.screen.word_list import WordList

_BAR_WIDTH: Final = 12


class ResultScreen(Screen[None]):
    # No command is a letter or Enter, which a player is still typing when time runs out.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "app.focus_previous", show=False, priority=True),
        Binding("right", "app.focus_next", show=False, priority=True),
        Binding("ctrl+o", "look_up", "Look up"),
        Binding("ctrl+t", "overrule(True)", "Allow"),
        Binding("ctrl+t", "overrule(False)", "Ban"),
        Binding("ctrl+y", "copy", "Copy"),
        Binding("ctrl+r", "rotate", "Rotate"),
        Binding("ctrl+n", "app.play_again", "Play again"),
    ]

    def __init__(self, game: SingleGame, turns: int) -> None:
        super().__init__()
        self.result: Final = game.finish()
        self.board_view: Final = BoardView(game.round.board, turns, key_of(game.round).tile_values)
        self._round = game.round
        self._appeals = appeals_of(game.round, game.dealer)
        self._refused = self._appeals.refused if self._appeals else []
        self._chosen: ListedWord | None = None

    def compose(self) -> ComposeResult:
        result = self.result
        yield Static(self._headline(), id="headline", classes=result.outcome)
        if facts := self._facts():
            yield Static(Text("  ·  ", palette.MUTED).join(facts), id="facts")
        with Horizontal(id="table"):
            yield self.board_view
            yield _column("You", WordList(result.you.words, "human", self._refused))
            if result.computer:
                yield _column("Computer", WordList(result.computer.words, "computer"))
            yield _column("Missed", WordList(result.missed, "missed"))
        for line in report.lesson_lines(result.lesson):
            yield Static(Text(line, palette.MUTED), classes="lesson")
        yield Static(id="word")
        yield Definition(key_of(self._round).language)
        yield Static(self._share_line(), id="share")
        yield Footer()

    def on_word_list_chosen(self, message: WordList.Chosen) -> None:
        self._chosen = listed = message.listed
        colours = palette.BLUE_DIE if listed.shared else palette.GOLD_DIE
        self.board_view.show(Scene(self._round.path(listed.word), colours, palette.IDLE_DIE))
        worth = report.points_text(listed.points) + ", extra" * listed.extra
        if listed.word in self._refused:
            worth = Verdict.NOT_IN_LIST.value
        elif listed.shared:
            worth = "shared: no points"
        elif listed.word in self.result.you.revealed:
            worth += ", revealed"
        if self._appeals and listed.word in self._appeals.overruled:
            worth += ", now allowed" if self._appeals.will_count(listed.word) else ", now banned"
        url = self._link(listed)
        link = Style(color=palette.BLUE, underline=True, link=url)
        self.query_one("#word", Static).update(
            Text.assemble(
                (as_written(listed.word, listed.spellings), f"bold {colours.face}"),
                f"  {worth}  ",
                (unquote(url), link),
            ),
            layout=False,
        )
        self.query_one(Definition).word = listed.word
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """One key allows or bans, whichever the chosen word is not."""
        if action != "overrule":
            return True
        appeals, chosen = self._appeals, self._chosen
        return bool(appeals and chosen and parameters != (appeals.will_count(chosen.word),))

    def action_overrule(self, counts: bool) -> None:
        assert self._appeals
        assert self._chosen
        try:
            self._appeals.decide(self._chosen.word, counts)
        except BoggleError as error:
            self.notify(printable(str(error)), severity="warning", markup=False)
            return
        word = as_written(self._chosen.word, self._chosen.spellings)
        news = f"From the next round on, {word} {'counts' if counts else 'does not count'}."
        self.app.clear_notifications()
        self.notify(f"{news} Ctrl-T undoes this.", markup=False)
        self.post_message(WordList.Chosen(self._chosen))

    def action_look_up(self) -> None:
        """Hand the link to the user's browser. The game itself fetches nothing."""
        if self._chosen:
            self.app.open_url(self._link(self._chosen))

    def action_copy(self) -> None:
        daily = self.result.daily
        text = daily.share_text if daily else printable(self.result.share_command)
        self.app.copy_to_clipboard(text)
        # A terminal need not obey, and does not say whether it has.
        self.notify(text, title="Copied. It is also printed when you quit.", markup=False)

    def action_rotate(self) -> None:
        self.board_view.rotate()

    def _link(self, listed: ListedWord) -> str:
        language = key_of(self._round).language
        return wiktionary_url(commonest(listed.word, listed.spellings), language)

    def _headline(self) -> Text:
        result = self.result
        text = Text.assemble(
            (report.headline(result), "bold"), "    You ", (f"{result.you.score:,}", "bold")
        )
        if result.computer:
            text += Text.assemble("  ·  Computer ", (f"{result.computer.score:,}", "bold"))
        return text + f"  ·  Maximum {result.maximum:,}"

    def _facts(self) -> list[Text]:
        you, facts = self.result.you, []
        if report.has_rank(self.result.settings, is_solo=not self.result.computer):
            reached = f" {percent_of(you.progress.share)}%"
            if self.result.outcome:  # or the rank is the headline
                reached += f" {you.progress.rank}"
            bar = bar_text(you.progress.share, _BAR_WIDTH, palette.GREEN)
            facts.append(bar + Text(reached, f"bold {palette.GREEN}"))
            facts.append(Text(report.goal_text(you.progress, self.result.goal), palette.TEXT))
        if facts or you.hints_used:
            facts.append(Text(counted(you.hints_used, "hint"), palette.TEXT))
        return facts

    def _share_line(self) -> Text:
        if daily := self.result.daily:
            streak = report.streak_text(daily), f"bold {palette.GOLD}"
            return Text.assemble(streak, (" Ctrl-Y copies the result.", palette.MUTED))
        return Text.assemble(("Share: ", palette.MUTED), printable(self.result.share_command))


def _column(title: str, word_list: WordList) -> Vertical:
    """A list under its heading, no wider than it needs, so that the board keeps the rest."""
    count = report.words_text(word_list.word_count)
    heading = Static(
        Text.assemble((title, "bold"), "\n", (count, palette.MUTED)), classes="heading"
    )
    column = Vertical(heading, word_list, classes="column")
    column.styles.width = max(word_list.full_width, 2 + len(title), 2 + len(count))
    return column
