"""The player's turn."""

import math
from itertools import count
from typing import ClassVar, Final

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Digits, Footer, Static

from boggle._text.phrases import counted, sentence
from boggle._text.spelling import as_written
from boggle._text.tiles import display_width
from boggle.board import Cell
from boggle.game.judge import Verdict
from boggle.game.player import Answer
from boggle.game.round import key_of
from boggle.game.single_game import SingleGame
from boggle.game.swipes import letters_on_path, word_on_path
from boggle.game.terminal.keyboard import SEPARATORS
from boggle.game.terminal.report import goal_note, goal_text, has_rank, words_text
from boggle.game.terminal.screen import palette, panels
from boggle.game.terminal.screen.board_view import BoardView, Scene
from boggle.game.terminal.screen.drag import extended
from boggle.game.terminal.screen.welcome_screen import WelcomeScreen
from boggle.rules import MAX_WORD_LENGTH

_TICK_SECONDS: Final = 0.1
_FLASH_SECONDS: Final = 0.5
_REVEAL_SECONDS: Final = 2.0
_HURRY_SECONDS: Final = 10
_LONGEST_PASTE: Final = 10_000
_HINT_KEY: Final = "?"
_LOOKS: Final = {
    Verdict.ACCEPTED: ("✓", palette.GREEN_DIE),
    Verdict.ALREADY_FOUND: ("=", palette.BLUE_DIE),
    Verdict.REVEALED: ("?", palette.BLUE_DIE),
}
_REFUSED: Final = "✗", palette.RED_DIE


class RoundScreen(Screen[None]):
    # No command is a bare letter, because every letter may be part of a word.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "pause", "Pause"),
        Binding("tab", "counts", "Counts"),
        Binding("question_mark", "hint", "Hint"),
        Binding("ctrl+r", "rotate", "Rotate"),
        Binding("ctrl+e,ctrl+d", "end", "End"),
        Binding("ctrl+n", "app.play_again", "Play again"),
        Binding("enter,ctrl+j", "enter", show=False),
        Binding("backspace,ctrl+h", "erase", show=False),
        Binding("ctrl+u,ctrl+w", "clear", show=False),
        Binding("up", "recall", show=False),
        Binding("f1", "help", show=False),
    ]

    class Moved(Message):
        """The round has changed, and was saved if it could be."""

    class Ended(Message):
        """The player's turn is over. Sent once, though the key and the deadline may both end it."""

        def __init__(self, screen: "RoundScreen") -> None:
            super().__init__()
            self.screen = screen

    def __init__(self, game: SingleGame) -> None:
        super().__init__()
        self.game: Final = game
        self.round: Final = game.round
        self.board_view: Final = BoardView(game.round.board, values=key_of(game.round).tile_values)
        self._you = game.you
        self._typed = ""
        self._picked: list[Cell] = []  # by the mouse; if there are any, they spell `_typed`
        self._pressed: Cell | None = None
        self._has_dragged = False
        self._has_ended = False
        self._shows_counts = False
        self._answer: Answer | None = None
        self._flash: Scene | None = None
        self._flash_timer: Timer | None = None

    def compose(self) -> ComposeResult:
        yield Static(panels.title_text(self.game), id="title")
        yield panels.Countdown()
        with Horizontal(id="table"):
            yield self.board_view
            with Vertical(id="side"):
                with Horizontal(id="figures"):
                    yield Digits(id="time")
                    yield Digits(id="points")
                yield Static(id="entry")
                yield Static(id="answer")
                if has_rank(self.round.settings, is_solo=not self.round.computers):
                    yield panels.GoalBar(self._you)
                yield panels.FoundWords(self.game)
                yield Static(id="left")
        yield Footer()

    def on_mount(self) -> None:
        if note := goal_note(self.round):
            self.notify(sentence(note))
        self._keep()
        self.round.start()
        self.set_interval(_TICK_SECONDS, self.tick)
        self.tick()
        self._show()

    def tick(self) -> None:
        """Show the time. The deadline itself is the model's, so a late tick lets no word in."""
        if self.round.is_over:
            self.action_end()
        left, length = self.round.remaining, self.round.settings.seconds
        seconds = int(self.round.elapsed) if left is None else math.ceil(left)
        clock, reading = self.query_one("#time", Digits), f"{seconds // 60}:{seconds % 60:02}"
        if clock.value != reading:
            clock.update(reading)
        self.set_class(left is not None and left <= _HURRY_SECONDS, "hurry")
        self.query_one(panels.Countdown).share = 1 if left is None else left / length

    # The keyboard

    async def on_key(self, event: events.Key) -> None:
        # Left to Textual, a binding would run after letters that came behind it in one burst.
        if event.is_printable and event.character and event.character != _HINT_KEY:
            self._type(event.character)
        elif bound := self.active_bindings.get(event.key):
            event.stop()
            await self.run_action(bound.binding.action)

    def on_paste(self, event: events.Paste) -> None:
        if self.round.is_paused:
            return
        *whole, rest = SEPARATORS.split(self._typed + event.text[:_LONGEST_PASTE])
        # Only the last answer can be seen, so the screen is drawn once, however long the paste.
        for entry in filter(None, whole):
            self._answer = self._you.enter(entry[:MAX_WORD_LENGTH])
        self._keep()
        self._set_entry(rest[:MAX_WORD_LENGTH])

    def action_enter(self) -> None:
        if self.round.is_paused:
            self.action_pause()
        elif self._typed:
            dragged = word_on_path(self.round, self._you, self._picked) if self._picked else None
            answer = self._you.enter(dragged or self._typed)
            if not answer.reasons:
                self._keep()
            # Under letter values a word scores by its best path, which may not be the one dragged.
            shows_best = not answer.reasons and self.round.settings.rules.letter_values
            self._give(answer, [] if shows_best else self._picked, _FLASH_SECONDS)

    def action_erase(self) -> None:
        if self._picked:
            self._pick(self._picked[:-1])
        else:
            self._set_entry(self._typed[:-1])

    def action_clear(self) -> None:
        self._set_entry("")

    def action_recall(self) -> None:
        if self._answer:
            self._set_entry(self._answer.word)

    def action_pause(self) -> None:
        if self.round.is_paused:
            self._go_on()
        else:
            self.round.pause()
            self._show()

    def action_hint(self) -> None:
        if hint := self._you.hint():
            self._keep()
            if hint.kind == "word":
                spellings = key_of(self.round).true_spellings(hint.letters)
                answer = Answer(hint.letters, Verdict.REVEALED, spellings=spellings)
                self._give(answer, [], _REVEAL_SECONDS)
            self._show()

    def action_help(self) -> None:
        if self.is_active and not self.round.is_over:
            self.round.pause()
            self._show()
            self.app.push_screen(WelcomeScreen(self.round, "go on"), lambda _: self._go_on())

    def action_counts(self) -> None:
        self._shows_counts = not self._shows_counts
        self._show()

    def action_rotate(self) -> None:
        self.board_view.rotate()

    def action_end(self) -> None:
        if not self._has_ended:
            self._has_ended = True
            self.game.finish()
            self.post_message(self.Ended(self))

    # The mouse: drag and let go, or click tile by tile and click the last again

    def on_mouse_down(self, event: events.MouseDown) -> None:
        cell = self._cell_under(event, corners=True)
        self._pressed, self._has_dragged = cell, False
        if cell is None:
            return
        if self._picked[-1:] != [cell]:
            self._pick(extended(self.round.board, self._picked, cell) or [cell])
        elif len(self._picked) > 1:
            self._pressed = None
            self.action_enter()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        cell = self._cell_under(event, corners=False) if self._pressed else None
        path = cell and extended(self.round.board, self._picked, cell)
        if path and path != self._picked:
            self._has_dragged = True
            self._pick(path)

    def on_mouse_up(self) -> None:
        if self._pressed and self._has_dragged and not self.round.is_paused:
            if len(self._picked) > 1:
                self.action_enter()
            else:
                self.action_clear()
        self._pressed = None

    def _cell_under(self, event: events.MouseEvent, *, corners: bool) -> Cell | None:
        x, y = event.screen_offset - self.board_view.content_region.offset
        return self.board_view.cell_at(x, y, corners=corners)

    # The entry, and what follows from it

    def _type(self, character: str) -> None:
        if SEPARATORS.match(character):
            self.action_enter()
        elif len(self._typed) < MAX_WORD_LENGTH:
            self._set_entry(self._typed + character)

    def _pick(self, path: list[Cell]) -> None:
        self._set_entry(letters_on_path(self.round.board, path), path)

    def _set_entry(self, typed: str, picked: list[Cell] | None = None) -> None:
        if not (self.round.is_paused or self.round.is_over):
            self._typed, self._picked = typed, picked or []
            if typed:
                self._flash = None
            self._show()

    def _give(self, answer: Answer, path: list[Cell], seconds: float) -> None:
        """Show `answer`, and light up its word for a moment."""
        self._answer = answer
        colours = _LOOKS.get(answer.verdict, _REFUSED)[1]
        self._flash = Scene(path or self.round.path(answer.word), colours)
        if self._flash_timer:
            self._flash_timer.stop()
        self._flash_timer = self.set_timer(seconds, self._end_flash)
        self._set_entry("")

    def _go_on(self) -> None:
        self.round.start()
        self._show()

    def _keep(self) -> None:
        self.game.keep()
        self.post_message(self.Moved())

    def _end_flash(self) -> None:
        self._flash = None
        self._show()

    def _show(self) -> None:
        round_ = self.round
        self.set_class(round_.is_paused, "paused")
        traced, path = (len(self._typed), self._picked) if self._picked else self._trace()
        is_lost = traced < len(self._typed)
        scene = self._flash or Scene(path, palette.RED_DIE if is_lost else palette.GOLD_DIE)
        if round_.is_paused:
            scene = Scene(cover="Paused. Esc goes on, and F1 shows how to play.")
        elif self._shows_counts:
            scene = scene._replace(counts=self._you.words_left_by_cell() or None)
        self.board_view.show(scene)

        self._show_entry(traced)
        self.query_one("#answer", Static).update(self._answer_text(is_lost), layout=False)
        self._show_progress()

    def _show_progress(self) -> None:
        round_, you = self.round, self._you
        self.query_one("#points", Digits).update(_in_four_figures(you.points))
        self.query(panels.GoalBar).refresh()
        found = self.query_one(panels.FoundWords)
        title, points = words_text(len(you.found)), you.points
        if round_.goal == "everyday":
            title, points = goal_text(you.progress), you.progress.points
        unit = " points" if round_.maximum < 100_000 else ""  # while there is room for it
        found.border_title, found.border_subtitle = title, f"{points:,} of {round_.maximum:,}{unit}"
        found.refresh()
        left = self.query_one("#left", Static)
        left.display = bool(you.hints_used) or self._shows_counts
        if left.display:
            left.update(panels.words_left_text(self.game, by_length=self._shows_counts))
            left.border_title = "Words left" + ", by length" * (not you.hints_used)
            left.border_subtitle = counted(you.hints_used, "hint") if you.hints_used else ""

    def _trace(self) -> tuple[int, list[Cell]]:
        """How much of the entry can be traced, and the path of that much."""
        traced, path = 0, []
        while traced < len(self._typed) and (longer := self.round.trace(self._typed[: traced + 1])):
            traced, path = traced + 1, longer
        return traced, path

    def _show_entry(self, traced: int) -> None:
        entry = self.query_one("#entry", Static)
        entry.set_class(traced < len(self._typed), "lost")
        text = Text.assemble(
            (panels.in_capitals(self._typed[:traced], self.round), "bold"),
            (panels.in_capitals(self._typed[traced:], self.round), f"bold strike {palette.RED}"),
            ("▏", palette.GOLD),
        )
        if self._answer is None and not self._typed:
            text.append("type or drag a word", palette.MUTED)
        room = max(entry.size.width, 20)
        hidden = next(n for n in count() if display_width(text.plain[n:]) <= room)
        entry.update(text[hidden:], layout=False)

    def _answer_text(self, is_lost: bool) -> Text:
        if is_lost:
            return Text("✗ cannot be traced", palette.RED)
        if self._answer is None:
            return Text()
        mark, colours = _LOOKS.get(self._answer.verdict, _REFUSED)
        # Capitals would hide the difference between the Masse and the Maße.
        capitals = panels.in_capitals(self._answer.word, self.round)
        word = Text(as_written(capitals, self._answer.spellings), "bold")
        word.truncate(20, overflow="ellipsis")
        return Text.assemble(f"{mark} ", word, f" {self._answer.message}", style=colours.face)


def _in_four_figures(points: int) -> str:
    """As many as fit beside the clock. The exact score stands under the words."""
    return str(points) if points < 10_000 else f"{points // 1000}k"
