"""The small parts of the screens: the title, the bars, the words found, hints and definitions."""

from collections.abc import Mapping

from rich.text import Text
from textual.reactive import reactive
from textual.widget import Widget

from boggle._text.letters import word_length
from boggle._text.phrases import printable
from boggle._text.spelling import commonest
from boggle._text.tiles import display_width
from boggle.game.definitions import headings
from boggle.game.player import Player, percent_of
from boggle.game.round import Round, key_of
from boggle.game.single_game import SingleGame
from boggle.game.terminal.screen import palette
from boggle.language import Language

# Every user's text reaches the screen as a Text, never as a str, which would be read as markup.


def in_capitals(text: str, round_: Round) -> str:
    """`text` as on the dice, and safe to show."""
    return printable(key_of(round_).in_capitals(text))


def title_text(game: SingleGame) -> Text:
    round_, rules = game.round, game.round.settings.rules
    terms = ["daily"] if game.daily else [f"daily of {game.earlier_day}"] * bool(game.earlier_day)
    terms += [f"{round_.board.rows}×{round_.board.cols}", f"{rules.min_length}+ letters"]
    if rules.name != "standard":
        terms.append(f"{rules.name} rules")
    if round_.goal == "everyday":
        terms.append("everyday")
    if not round_.settings.seconds:
        terms.append("untimed")
    terms += [f"against {computer.level}" for computer in round_.computers] or ["solo"]
    return Text.assemble(("BOGGLE  ", f"bold {palette.GOLD}"), (" · ".join(terms), palette.MUTED))


def bar_text(share: float, width: int, colour: str = "") -> Text:
    whole, half = divmod(round(2 * width * share), 2)
    rest = "─" * (width - whole - half)
    return Text.assemble(("━" * whole + "╸" * half, colour), (rest, palette.TRACK))


def words_left_text(game: SingleGame, *, by_length: bool) -> Text:
    """What the hints have told so far, as it stands now; and the counts by length, if asked."""
    player = game.you
    left = player.words_left_by_letter().items()
    by_letter = {in_capitals(letter, game.round): count for letter, count in left}
    if not by_letter:
        return Text("You found them all!", palette.GREEN)
    lines = []
    if hint := player.open_hint:
        blanks = " _" * (hint.length - word_length(hint.letters))
        lines.append(Text(in_capitals(hint.letters, game.round) + blanks, f"bold {palette.GOLD}"))
    if player.hints_used:
        lines.append(_counts_text(by_letter, palette.GOLD))
    if by_length:
        lines.append(_counts_text(player.words_left_by_length(), palette.BLUE))
    return Text("\n").join(lines)


def _counts_text(counts: Mapping[int, int] | Mapping[str, int], colour: str) -> Text:
    return Text("  ").join(
        Text.assemble((f"{kind}:", palette.MUTED), (str(left), f"bold {colour}"))
        for kind, left in counts.items()
    )


class Countdown(Widget):
    """A bar of the share of the time that is left."""

    share: reactive[float] = reactive(1.0)

    def render(self) -> Text:
        return bar_text(self.share, self.size.width)


class GoalBar(Widget):
    """The player's rank, and how much of the goal they have."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player

    def render(self) -> Text:
        progress = self._player.progress
        rank, percent = f"{progress.rank:9}", f"{percent_of(progress.share):4}%"
        bar = bar_text(progress.share, self.size.width - len(rank + percent), palette.GREEN)
        return Text.assemble((rank, f"bold {palette.GREEN}"), bar, percent)


class FoundWords(Widget):
    """The player's words in columns, newest first, so that the oldest are the ones cut off."""

    def __init__(self, game: SingleGame) -> None:
        super().__init__()
        self._player, self._key = game.you, key_of(game.round)

    def render(self) -> Text:
        width, height = self.size
        found, revealed = self._player.found, self._player.revealed
        entries = [
            (commonest(word, self._key.true_spellings(word)), str(found.get(word, "?")))
            for word in reversed((*revealed, *found))
        ]
        if not (entries and height):
            return Text()
        widest = max(display_width(word) + len(points) for word, points in entries) + 1
        columns = max(1, (width + 2) // (widest + 2))
        lines = [Text() for _ in range(height)]
        for index, (word, points) in enumerate(entries[: columns * height]):
            style = palette.MUTED if points == "?" else "" if index else f"bold {palette.GREEN}"
            line = lines[index % height]
            line.append("  " * (index >= height))
            line.append(word, style)
            line.append(points.rjust(widest - display_width(word)), palette.MUTED)
        return Text("\n").join(lines)


class Definition(Widget):
    """As much as fits of what a word means: the first sense of each kind, then the second."""

    word: reactive[str] = reactive("")

    def __init__(self, language: Language) -> None:
        super().__init__()
        self._language = language

    def render(self) -> Text:
        width, height = self.size
        kinds = headings(self._language, self.word)
        if not kinds:
            return Text("No definition is bundled: try the link." * bool(self.word), palette.MUTED)
        numbered = [
            (number, order, Text.assemble((f"{heading}  ", f"italic {palette.MUTED}"), gloss))
            for order, (heading, glosses) in enumerate(kinds.items())
            for number, gloss in enumerate(glosses)
        ]
        lines: list[Text] = []
        for *_, sense in sorted(numbered, key=lambda each: each[:2]):
            if room := height - len(lines):
                wrapped = list(sense.wrap(self.app.console, max(width, 1)))
                if len(wrapped) > room:
                    wrapped[room - 1].append(" " + " ".join(line.plain for line in wrapped[room:]))
                    wrapped[room - 1].truncate(width, overflow="ellipsis")
                lines += wrapped[:room]
        return Text("\n").join(lines)
