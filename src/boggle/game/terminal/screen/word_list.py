"""A list of words to choose from. It draws only the lines on show, so any length scrolls alike."""

from collections.abc import Sequence
from typing import ClassVar, Final

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from boggle._text.spelling import commonest
from boggle._text.tiles import display_width
from boggle.game.result import ListedWord
from boggle.game.terminal.screen import palette

_USUAL: Final = Style(color=palette.TEXT, bgcolor=palette.BACKGROUND)
_QUIET: Final = Style(color=palette.MUTED, bgcolor=palette.BACKGROUND)
_CHOSEN: Final = Style(color=palette.BACKGROUND, bgcolor=palette.GOLD, bold=True)


class WordList(ScrollView):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", "Word", key_display="←↑↓→"),
        Binding("down", "move(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "first", show=False),
        Binding("end", "last", show=False),
    ]

    class Chosen(Message):
        def __init__(self, listed: ListedWord) -> None:
            super().__init__()
            self.listed = listed

    def __init__(self, words: Sequence[ListedWord], id: str, refused: Sequence[str] = ()) -> None:
        """The `refused` entries, which the word list lacks, come after the words."""
        super().__init__(id=id)
        self.word_count = len(words)
        self.words = words = [*words, *(ListedWord(word, 0, common=False) for word in refused)]
        self.cursor = 0
        self.can_focus = bool(words)
        self.virtual_size = Size(0, len(words))

    @property
    def full_width(self) -> int:
        """The width that shows the cursor, every word with its points, and the scroll bar."""
        widths = (
            display_width(commonest(listed.word, listed.spellings)) + len(str(listed.points))
            for listed in self.words
        )
        return 3 + max(widths, default=0)

    def choose(self, index: int) -> None:
        if self.words:
            self.refresh_line(self.cursor)
            self.cursor = max(0, min(index, len(self.words) - 1))
            self.scroll_to_region(Region(0, self.cursor, 1, 1), animate=False, immediate=True)
            self.refresh_line(self.cursor)
            self.post_message(self.Chosen(self.words[self.cursor]))

    def action_move(self, lines: int) -> None:
        self.choose(self.cursor + lines)

    def action_page(self, pages: int) -> None:
        self.action_move(pages * self.size.height)

    def action_first(self) -> None:
        self.choose(0)

    def action_last(self) -> None:
        self.choose(len(self.words))

    def on_focus(self) -> None:
        self.post_message(self.Chosen(self.words[self.cursor]))

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) is not None:
            self.choose(self.scroll_offset.y + offset.y)

    def render_line(self, y: int) -> Strip:
        index, width = self.scroll_offset.y + y, self.scrollable_content_region.width
        if index >= len(self.words):
            return Strip.blank(width, _USUAL)
        listed = self.words[index]
        word, shared, common = (
            commonest(listed.word, listed.spellings),
            listed.shared,
            listed.common,
        )
        is_chosen = self.has_focus and index == self.cursor
        quiet = _CHOSEN if is_chosen else _QUIET
        style = _USUAL if common and not shared and not is_chosen else quiet
        # The sign and the arrow speak where a terminal has no strike-through, or no colour.
        worth = "?" if index >= self.word_count else "=" if shared else str(listed.points)
        room = width - 1 - display_width(word)
        segments = [
            Segment("›" if is_chosen else " ", quiet),
            Segment(word, style + Style(strike=shared, italic=not common)),
            Segment(worth.rjust(room) if len(worth) < room else "", quiet),
        ]
        if room < 0:
            return Strip.join([Strip(segments).crop(0, width - 1), Strip([Segment("…", style)])])
        return Strip(segments).adjust_cell_length(width, quiet)
