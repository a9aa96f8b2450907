"""Which boards are dealt."""

from datetime import date, timedelta
from itertools import islice

from boggle import RULES, Lexicon, solve
from boggle.dice import frequency_dice, resolve_dice
from boggle.game import dealer
from boggle.game.settings import Settings


def test_a_seed_deals_its_rolls_in_order():
    dice = resolve_dice()
    assert list(islice(dealer.seeded_boards(dice, 42), 2)) == [
        dice.board(42, 0),
        dice.board(42, 1),
    ]


def test_daily_boards_never_change():
    days = date(2026, 1, 1), date(2026, 1, 2), date(2030, 12, 31)
    assert [next(dealer.daily_boards(resolve_dice(), day)).compact for day in days] == [
        "siwe/ldyo/euev/febh",
        "tthf/irha/onno/eint",
        "stii/fecn/yghz/eato",
    ]


def test_daily_boards_have_five_to_seven_vowels():
    dice = resolve_dice()
    days = [date(2026, 1, 1) + timedelta(n) for n in range(200)]
    boards = [next(dealer.daily_boards(dice, day)) for day in days]
    assert len(set(boards)) == 200
    assert {sum(t in "aeiou" for row in b.tiles for t in row) for b in boards} == {5, 6, 7}


def test_dice_without_vowels_still_give_a_daily_board():
    board = next(dealer.daily_boards(frequency_dice({"ש": 1}, 2), date(2026, 1, 1)))
    assert board.compact == "שש/שש"


def test_poor_boards_are_rolled_again():
    boards = islice(dealer.Dealer(Lexicon.default(), Settings(RULES["big"]), size=3).boards(), 30)
    assert min(len(solve(board, rules="big").words) for board in boards) >= dealer.ENOUGH_WORDS


def test_a_board_has_enough_words_without_diagonals_if_it_is_played_so():
    boards = dealer.Dealer(Lexicon.default(), Settings(diagonals=False)).boards()
    word_counts = [len(solve(board, diagonals=False).words) for board in islice(boards, 10)]
    assert min(word_counts) >= dealer.ENOUGH_WORDS


def test_a_tiny_word_list_gets_the_richest_of_many_rolls():
    lexicon = Lexicon(["toe", "tea", "net"])
    assert solve(next(dealer.Dealer(lexicon, Settings()).boards()), lexicon).words


def test_progress_is_told_only_of_the_search_for_the_first_board():
    shares = []
    dense = dealer.Dealer(Lexicon.default(), Settings(), density="high", seed=1)
    boards = dense.boards(progress=shares.append)
    next(boards)
    assert shares
    shares.clear()
    assert (len(list(islice(boards, 3000))), shares) == (3000, [])
