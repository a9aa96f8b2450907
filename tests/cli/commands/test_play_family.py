import json

import pytest

from boggle import Board
from boggle.game import deal
from boggle.generate.rolling.family import is_family_board
from boggle.language import ENGLISH


def played(cli, *flags):
    return Board(json.loads(cli("play", "--format", "json", *flags).stdout)["board"])


@pytest.mark.parametrize("flags", ["", "--daily", "--seed 1", "--density high"])
def test_play_deals_family_boards(cli, flags):
    # Hardly one plain roll in a hundred of this size is clean.
    assert is_family_board(played(cli, "--family", "--size", 9, *flags.split()), ENGLISH)


@pytest.mark.parametrize("flags", ["--size 7", "--size 7 --density low"])
def test_a_seed_deals_what_it_rolls(cli, flags):
    flags = "--family", "--seed", 1, *flags.split()
    assert played(cli, *flags) == Board(cli("roll", *flags).stdout)


def test_a_given_board_is_checked(cli):
    assert played(cli, "--family", "--board", "ca/ts") == Board("ca/ts")
    status, _, stderr = cli("play", "--family", "--board", "as/st")
    assert (status, "has a hidden word" in stderr) == (2, True)


def test_deal():
    assert not is_family_board(deal(size=9, seed=1).board, ENGLISH)
    assert is_family_board(deal(size=9, seed=1, family=True).board, ENGLISH)
