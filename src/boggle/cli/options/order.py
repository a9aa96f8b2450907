"""The options that order boards from the dice, as `roll` and `publish` share them."""

import functools
from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any, NamedTuple

import click

from boggle._parallel.workers import resolve_workers
from boggle._text.letters import word_length
from boggle._text.phrases import quoted
from boggle._text.spelling import Spelling
from boggle.batch import Group
from boggle.cli import options
from boggle.cli.options.dice import density_option, dice_options, note_foreign_dice, shape_option
from boggle.cli.options.words import WordSource, everyday_words, word_list_options
from boggle.cli.output import console
from boggle.cli.process.standard_input import refuse_two_readers
from boggle.dice import Dice, resolve_dice
from boggle.errors import BoggleError
from boggle.generate.rolling.boards import Order, rolled_groups
from boggle.generate.rolling.constraints import Constraints, Range
from boggle.generate.rolling.family import Avoidance
from boggle.generate.rolling.placement import named
from boggle.generate.rolling.themes import Theme
from boggle.lexicon import Lexicon
from boggle.rules import resolve_rules, spelling_under

_AMOUNT = click.IntRange(0)


class Materials(NamedTuple):
    """What a request names, once it is read."""

    constraints: Constraints
    theme: Theme
    written: dict[str, str]  # each word of the theme, as its author wrote it
    lexicon: Lexicon
    dice: Dice


class BoardRequest(NamedTuple):
    """The boards that a command line asks for. Nothing is read until `load`."""

    size: tuple[int, int] | None
    dice_name: str | None
    seed: int | None
    min_words: int | None
    max_words: int | None
    min_score: int | None
    max_score: int | None
    density: str | None
    contains: tuple[str, ...]
    theme_file: str | None
    per_board: int | None
    family: bool
    trust_theme: bool
    avoid: tuple[str, ...]
    use_all_tiles: bool
    common: bool
    rules: str
    min_length: int | None
    plain_q: bool
    word_source: WordSource
    workers: int | None

    @property
    def spelling(self) -> Spelling:
        """How the dice and the boards are read."""
        return spelling_under(self.rules, self.word_source.spelling.with_plain_q(self.plain_q))

    def load(self) -> Materials:
        self._check()
        constraints = Constraints(
            resolve_rules(self.rules, self.min_length),
            Range.checked("words", self.min_words, self.max_words),
            Range.checked("score", self.min_score, self.max_score),
            self.use_all_tiles,
        )
        theme, written = self._read_theme()
        source = self.word_source
        if theme.words and not source.files:  # these two were meant for the theme
            source = source._replace(encoding=None, layout=None)
        lexicon = source.load()
        dice = resolve_dice(self.dice_name, self.size, lexicon=lexicon, spelling=self.spelling)
        note_foreign_dice(self.dice_name, source)
        return Materials(constraints, theme, written, lexicon, dice)

    def order(self, materials: Materials) -> Order:
        """All that is asked of the boards. A density takes a while to work out."""
        constraints, theme, _, lexicon, dice = materials
        counted = everyday_words(lexicon, self.word_source) if self.common else lexicon
        avoided = self.word_source.words_in(self.avoid)
        avoidance = Avoidance.asked_for(lexicon, self.family, self.trust_theme, avoided)
        order = Order(dice, constraints, counted, theme, avoidance)
        with console.progress_bar("Sampling the dice", or_note=True) as bar:
            return order.completed(self.density, bar)

    def groups(self, order: Order, lexicon: Lexicon, count: int) -> Generator[Group, None, None]:
        """The boards, with a bar for each wait, so that none shows while they are written."""

        def progress(share: float) -> None:
            if bar:
                bar(share)

        groups = rolled_groups(order, self.seed, count, resolve_workers(self.workers), progress)
        note_uncounted_words(order, lexicon)
        with closing(groups):
            while True:
                with console.progress_bar("Searching", or_note=True) as bar:
                    group = next(groups, None)
                if group is None:
                    return
                yield group

    def _check(self) -> None:
        if self.per_board and self.theme_file is None:
            raise BoggleError(
                "--per-board shares out theme words: give them with --contains-from FILE"
            )
        if self.trust_theme and not self.family:
            raise BoggleError("--trust-theme makes an exception to --family: give both")
        if self.avoid and not self.word_source.words_in(self.avoid):
            raise BoggleError("--avoid has no word: give one, as in --avoid rat")
        refuse_two_readers(self.files)

    @property
    def files(self) -> dict[str, list[str | None]]:
        """What it reads, by what a message calls each."""
        return {
            "the dice": [self.dice_name],
            "the word list": [*self.word_source.files],
            "the theme": [self.theme_file],
        }

    def _read_theme(self) -> tuple[Theme, dict[str, str]]:
        source = self.word_source
        fixed = source.words_in(self.contains)
        if self.contains and not fixed:
            raise BoggleError("--contains has no word: give one, as in --contains birthday")
        listed = {} if self.theme_file is None else source.written_in_file(self.theme_file)
        theme = Theme.checked(fixed, [*Lexicon(listed)], self.per_board)
        return theme, listed | source.written_in(self.contains)


def note_uncounted_words(order: Order, lexicon: Lexicon) -> None:
    least = order.constraints.rules.min_length
    if short := [word for word in order.theme.words if word_length(word) < least]:
        console.note(f"the theme has {named(short)}, too short to score: see --min-length")
    for word in order.theme.fixed:
        if word not in order.lexicon:
            lack = "is no everyday word" if word in lexicon else "is not in the word list"
            console.note(f"{quoted(word)} is laid, but {lack}: --add counts it")
        elif word_length(word) < least:
            console.note(f"{quoted(word)} is laid, but is too short to count: see --min-length")


_OPTIONS: tuple[Callable[[Callable[..., Any]], Callable[..., Any]], ...] = (
    dice_options,
    shape_option,
    options.seed_option,
    click.option("--min-words", type=_AMOUNT, metavar="N", help="At least N words."),
    click.option("--max-words", type=_AMOUNT, metavar="N", help="At most N words."),
    click.option("--min-score", type=_AMOUNT, metavar="N", help="At least N points in all."),
    click.option("--max-score", type=_AMOUNT, metavar="N", help="At most N points in all."),
    density_option,
    click.option(
        "--contains", metavar="WORD", multiple=True, help="WORD can be traced. May be repeated."
    ),
    click.option(
        "--contains-from",
        "theme_file",
        type=options.FILE_TO_READ,
        metavar="FILE",
        help="Every theme word of the word list FILE can be traced, and counts.",
    ),
    click.option(
        "--per-board",
        type=click.IntRange(1),
        metavar="N",
        help="Put N of the theme words on each board, and use them all evenly.",
    ),
    options.family_option,
    click.option(
        "--trust-theme",
        is_flag=True,
        help="With --family, keep a word that spells a hidden one, as 'class' does.",
    ),
    click.option(
        "--avoid", metavar="WORD", multiple=True, help="WORD cannot be traced. May be repeated."
    ),
    click.option("--use-all-tiles", is_flag=True, help="Every tile is in some word."),
    options.common_option,
    options.rules_options,
    options.plain_q_option,
    word_list_options,
    options.workers_option,
)


def order_options(callback: Callable[..., Any]) -> Callable[..., Any]:
    """The dice, the constraints, the rules and the words, passed together as `request`."""

    @functools.wraps(callback)
    def with_request(**given: Any) -> Any:
        request = BoardRequest(*map(given.pop, BoardRequest._fields))
        return callback(request=request, **given)

    for option in reversed(_OPTIONS):
        with_request = option(with_request)
    return with_request
