"""The small parts of the screens: the title, the countdown, the words found and the hints."""

from collections.abc import Mapping

from rich.text import Text
from textual.reactive import reactive
from textual.widget import Widget

from boggle._text.tiles import display_width
from boggle.board import Board
from boggle.game.settings import Settings
from boggle.game.terminal.screen import palette

# Every user's text reaches the screen as a Text, never as a str, which would be read as markup.


def title_text(board: Board, settings: Settings) -> Text:
    terms = [f"{board.rows}×{board.cols}", f"{settings.rules.min_length}+ letters"]
    if settings.rules.name != Settings.rules.name:
        terms.append(f"{settings.rules.name} rules")
    if not settings.seconds:
        terms.append("untimed")
    terms.append(f"{settings.level} opponent")
    return Text.assemble(("BOGGLE  ", f"bold {palette.GOLD}"), (" · ".join(terms), palette.MUTED))


def hints_text(words_left: Mapping[int, int]) -> Text:
    if not any(words_left.values()):
        return Text("You found them all!", palette.GREEN)
    return Text("  ").join(
        Text.assemble((f"{length}:", palette.MUTED), (str(left), f"bold {palette.BLUE}"))
        for length, left in words_left.items()
    )


class Countdown(Widget):
    """A bar of the share of the time that is left."""

    share: reactive[float] = reactive(1.0)

    def render(self) -> Text:
        whole, half = divmod(round(2 * self.size.width * self.share), 2)
        return Text.assemble(
            "━" * whole + "╸" * half, ("─" * (self.size.width - whole - half), palette.PANEL)
        )


class FoundWords(Widget):
    """The human's words in columns, newest first, so that the oldest are the ones cut off."""

    def __init__(self, found: Mapping[str, int]) -> None:
        super().__init__()
        self._found = found

    def render(self) -> Text:
        width, height = self.size
        entries = [(word, str(points)) for word, points in self._found.items()][::-1]
        if not (entries and height):
            return Text()
        widest = max(display_width(word) + len(points) for word, points in entries) + 1
        columns = max(1, (width + 2) // (widest + 2))
        lines = [Text() for _ in range(height)]
        for index, (word, points) in enumerate(entries[: columns * height]):
            line = lines[index % height]
            line.append("  " * (index >= height))
            line.append(word, "" if index else f"bold {palette.GREEN}")
            line.append(points.rjust(widest - display_width(word)), palette.MUTED)
        return Text("\n").join(lines)
