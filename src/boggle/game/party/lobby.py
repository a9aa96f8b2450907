"""What a party's host chooses between rounds, and the rounds that are dealt on those terms."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, Final

from boggle._text.catalogue import Catalogue
from boggle.board import Board
from boggle.errors import LimitError
from boggle.game.dealer import Dealer
from boggle.game.party.language_menu import LanguageMenu
from boggle.game.round import Round
from boggle.game.timer import Clock
from boggle.lexicon import language_of
from boggle.rules import Rules, resolve_rules

PARTY_SECONDS: Final = 120
LONGEST_SIDE: Final = 8  # a tile of a longer row is too small for a finger
MOST_STEPS: Final = 20_000_000  # of one solve


class Lobby:
    """`dealer` holds the terms in force. A `min_length` holds whichever rules are chosen."""

    def __init__(
        self, dealer: Dealer, min_length: int | None = None, languages: LanguageMenu | None = None
    ) -> None:
        self.languages: Final = languages or LanguageMenu(dealer.lexicon)
        self._first_dealer = dealer
        self.dealer = replace(dealer, settings=replace(dealer.settings, max_steps=MOST_STEPS))
        self._min_length, self._size = min_length, dealer.dice.shape
        self.together = False  # whether all play as one team
        self._dealt = 0
        self._boards: Iterator[Board] | None = None
        self.first_terms: Final = self.terms
        self.choose(**self.terms)

    @property
    def terms(self) -> dict[str, Any]:
        """All that the host may change: the arguments of `choose`."""
        settings, (rows, cols) = self.dealer.settings, self._size
        return {
            "rows": rows,
            "cols": cols,
            "seconds": settings.seconds,
            "rules": settings.rules.name,
            "cancel_shared": settings.cancel_shared,
            "goal": settings.goal,
            "together": self.together,
        }

    def choose(self, *, rows: int, cols: int, rules: str, together: bool, **others: Any) -> None:
        """Change the terms, or raise and leave them. `others` are fields of the settings."""
        check_size(rows, cols)
        settings = replace(self.dealer.settings, rules=self.rules_named(rules), **others)
        self._size, self._boards, self.together = (rows, cols), None, together
        self.dealer = replace(self.dealer, settings=settings, size=self._size)

    @property
    def catalogue(self) -> Catalogue:
        """The text of the party's pages."""
        return language_of(self.dealer.lexicon).catalogue

    def take_up_language(self) -> bool:
        """Change to the language that was asked for, if it has loaded. Returns whether it has.

        The dice and the folding that the party began with were meant for its first words alone.
        """
        if (lexicon := self.languages.take_loaded()) is None:
            return False
        first, code = self._first_dealer, self.languages.chosen
        is_first = code == self.languages.first
        settings = replace(
            self.dealer.settings,
            fold_accents=is_first and first.settings.fold_accents,
            goal=self.dealer.settings.goal if language_of(lexicon).knows_commonness else "all",
        )
        self.dealer = replace(
            self.dealer,
            lexicon=lexicon,
            settings=settings,
            dice_source=first.dice_source if is_first else None,
            own_lists=first.own_lists if is_first else self.languages.own_lists_of(code),
        )
        self._boards = None
        return True

    def rules_named(self, name: str) -> Rules:
        return resolve_rules(name, self._min_length)

    def deal(self, levels: Sequence[str], clock: Clock | None = None) -> Round:
        """The next round, with computers at `levels` unless it is for a team.

        With a seed, the nth round is on that seed's nth board.
        """
        used = 0 if self.dealer.seed is None else self._dealt
        boards = self._boards or islice(self.dealer.boards(), used, None)
        self._boards = None  # an iterator that raises is spent
        board = next(boards)
        self._boards, self._dealt = boards, self._dealt + 1
        return self.dealer.round_on(board, [] if self.together else levels, clock)


def check_size(rows: int, cols: int) -> None:
    if not (1 <= rows <= LONGEST_SIDE and 1 <= cols <= LONGEST_SIDE):
        raise LimitError(f"a board in the browser has 1 to {LONGEST_SIDE} rows and columns")
