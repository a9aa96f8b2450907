"""What the solver page answers: any board's words, but not those of the round in play."""

from collections import Counter
from collections.abc import Iterator
from typing import Final, NamedTuple

from boggle._text.phrases import collected_notes
from boggle._text.tiles import WILD, Tiles, readings
from boggle.board import HOLE, Board, Cell, spelled_board
from boggle.errors import LimitError
from boggle.game.answer_key import rarities_in
from boggle.game.party.lobby import Lobby
from boggle.game.party.party import Party
from boggle.game.party.pasted_board import check_fit, check_length
from boggle.game.party.remarks import Remark
from boggle.game.settings import spelling_for
from boggle.language import EVERYDAY_LEVEL
from boggle.lexicon import language_of, true_spellings
from boggle.rules import Rules, rules_for, spelling_under
from boggle.solution import best_first
from boggle.solver import solve

MOST_WORDS: Final = 300  # in one answer


class Question(NamedTuple):
    board: str
    rules: str = "standard"
    bonus: str = ""
    everyday_only: bool = False
    start: int = 0  # how many of the best words the page has already


class Find(NamedTuple):
    word: str
    points: int
    path: list[Cell]
    is_common: bool
    spellings: tuple[str, ...]  # if the language writes it otherwise than the tiles spell it


class SolvedBoard(NamedTuple):
    """The board as it was read, with its best words or the `refusal` that says why it has none."""

    board: Board
    rules: Rules
    refusal: Remark | None = None
    best: tuple[Find, ...] = ()
    word_count: int = 0
    score: int = 0
    rare_count: int = 0  # whether or not they are left out


def answer(question: Question, lobby: Lobby, party: Party) -> SolvedBoard:
    check_length(question.board, question.rules, question.bonus)
    dealer = lobby.dealer
    rules = rules_for(lobby.rules_named(question.rules), dealer.lexicon)
    spelling = spelling_under(rules, spelling_for(dealer.settings, dealer.lexicon))
    with collected_notes():  # the page was told them when it had the text read
        board = spelled_board(question.board, spelling, bonuses=question.bonus or None)
    check_fit(board)
    # Not during the countdown, when a refusal would itself tell of the tiles.
    running = party.round if party.phase == "playing" else None
    if running and gives_away(board, running.board):
        return SolvedBoard(board, rules, Remark("in_play"))
    try:
        lexicon = dealer.own_words_on(board).applied_to(dealer.lexicon)
        solution = solve(board, lexicon, rules=rules, max_steps=dealer.settings.max_steps)
    except LimitError:
        return SolvedBoard(board, rules, Remark("too_many_paths"))
    language = language_of(dealer.lexicon)
    words = (
        language.for_families.without_hidden(solution.words) if dealer.family else solution.words
    )
    levels = rarities_in(language, words)
    rare = {word for word in words if levels[word] > EVERYDAY_LEVEL}
    points = {w: solution.points(w) for w in words if not (question.everyday_only and w in rare)}
    # Of words that score alike, the one that the reader knows is the better find.
    ranked = sorted(best_first(points, points.__getitem__), key=lambda w: (-points[w], levels[w]))
    best = tuple(
        Find(
            word,
            points[word],
            solution.cells(word),
            word not in rare,
            true_spellings(dealer.lexicon, word),
        )
        for word in ranked[question.start : question.start + MOST_WORDS]
    )
    return SolvedBoard(board, rules, None, best, len(points), sum(points.values()), len(rare))


def gives_away(asked: Board, secret: Board) -> bool:
    """Whether `asked` holds more than half of the tiles of `secret`, each in its place.

    It may hold them turned, mirrored or shifted, so it is no way round this to leave a tile out,
    to change one, or to add a row.
    """
    asked_tiles = _by_cell(asked.tiles)
    for form in map(_by_cell, _forms(secret.tiles)):
        matches_by_shift = Counter(
            (asked_row - row, asked_col - col)
            for (row, col), tile in form.items()
            for (asked_row, asked_col), asked_tile in asked_tiles.items()
            if _may_stand_for(asked_tile, tile)
        )
        if 2 * max(matches_by_shift.values(), default=0) > len(form):
            return True
    return False


def _forms(tiles: Tiles) -> Iterator[Tiles]:
    for _ in range(4):
        tiles = tuple(zip(*reversed(tiles), strict=True))
        yield tiles
        yield tiles[::-1]


def _by_cell(tiles: Tiles) -> dict[Cell, str]:
    return {
        (row, col): tile
        for row, line in enumerate(tiles)
        for col, tile in enumerate(line)
        if tile != HOLE
    }


def _may_stand_for(asked: str, tile: str) -> bool:
    return asked in (tile, WILD) or tile in readings(asked)
