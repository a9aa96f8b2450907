"""The game under rules with letter values, and with special tiles."""

import json
import shlex
from collections import Counter
from datetime import date

import pytest
from game_helpers import new_round

from boggle import Board, Lexicon, solve
from boggle.game import Round, Settings, deal, single_game
from boggle.game.history.store import load_rounds
from boggle.game.judge import Verdict
from boggle.game.round import key_of
from boggle.game.swipes import letters_on_path, word_on_path


def played(cli, *arguments, stdin=""):
    outcome = cli("play", "--format", "json", *arguments, stdin=stdin)
    assert outcome.status == 0, outcome.stderr
    return json.loads(outcome.stdout)


@pytest.mark.parametrize("rules", ["ruzzle", "word-blitz", "with-friends"])
def test_a_seed_deals_the_same_tiles_with_bonuses(rules):
    board = deal(settings=Settings(rules), seed=0).board
    assert board.compact == "raov/thoo/mgtu/rhfo"
    assert board.bonuses == {(0, 3): "dl", (1, 0): "dw", (1, 1): "dl", (2, 3): "tw", (3, 1): "tl"}


@pytest.mark.parametrize("rules", ["standard", "word-hunt", "wordament", "letters"])
def test_other_rules_deal_none(rules):
    assert not deal(settings=Settings(rules), seed=0).board.bonuses


@pytest.mark.parametrize(("rules", "tile"), [("ruzzle", "q"), ("with-friends", "qu")])
def test_a_boards_text_has_the_q_of_the_rules(rules, tile):
    assert new_round("qa/ti", rules=rules).board[0, 0] == tile


def test_no_bonus_falls_on_a_hole():
    for seed in range(10):
        board = deal(settings=Settings("ruzzle"), dice=["a.", "t."], size=6, seed=seed).board
        tiles = Counter(tile for row in board.tiles for tile in row)
        assert len(board.bonuses) == (36 - tiles["."]) * 5 // 16
        assert "." not in {board[cell] for cell in board.bonuses}


@pytest.mark.parametrize(
    "arguments",
    [
        "--seed 0 --rules ruzzle",
        "--seed 0 --rules ruzzle --bonus 0,0=4w --value t=9 --value 1,1=7",
        "--board [q]Qu/th/o? --rules with-friends --plain-q --value q=3",
        "--board th/o[a/e] --rules letters --bonus dw,./.,tl",
    ],
)
def test_the_share_command_plays_the_same_round(cli, arguments):
    first = played(cli, *arguments.split(), stdin="tho")
    solution = solve(Board(json.dumps(first)), rules=arguments.split()[3])
    assert first["maximum"] == solution.score
    assert first["human"]["words"][0]["points"] == solution.points("tho") > 0
    assert played(cli, *shlex.split(first["share_command"])[2:], stdin="tho") == first
    assert [past.maximum for past in load_rounds()] == [solution.score] * 2


def test_given_bonuses_take_the_place_of_those_dealt(cli):
    ruzzle = ("--rules", "ruzzle")
    assert played(cli, *ruzzle, "--seed", 0, "--bonus", "0,0=4w")["bonuses"] == {"0,0": "4w"}
    assert "bonuses" not in played(cli, *ruzzle, "--board", "raov/thoo/mgtu/rhfo")
    assert "no letter values" in cli("play", "--bonus", "0,0=dw").stderr
    assert "off the board" in cli("play", *ruzzle, "--bonus", "4,0=dw").stderr


def test_a_resumed_round_keeps_its_marks(cli, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(single_game.SingleGame, "finish", interrupt)
        cli(*shlex.split("play --seed 0 --rules ruzzle --value o=5 --seconds 0"), stdin="tho")
    resumed = played(cli, "--resume")
    assert (len(resumed["bonuses"]), resumed["values"]) == (5, {"o": 5})
    assert resumed["human"]["words"][0]["points"] == 28


def test_a_shared_daily_board_is_still_the_daily(cli):
    first = played(cli, "--daily", "--rules", "with-friends")
    again = played(cli, *shlex.split(first["share_command"])[2:])
    assert again["daily"]["date"] == date.today().isoformat()


def test_marks_turn_with_the_plain_board(cli):
    arguments = shlex.split("play --board c[a/k]/t. --rules letters --bonus 0,0=dw")
    shown = cli(*arguments, stdin="!").stdout
    assert "\nC(3):dw   A/K(1/5)\nT(1)      .\n" in shown
    assert "\nT(1)      C(3):dw\n.         A/K(1/5)\n" in shown


def test_tracing_and_dragging_special_tiles():
    round_ = new_round("[re-]?/[a/o][-ing]", ["read", "red", "redo", "reding", "doing"])
    assert round_.trace("red") == [(0, 0), (0, 1)]
    assert round_.trace("doi") == [(0, 1), (1, 0), (1, 1)]
    assert letters_on_path(round_.board, [(0, 0), (1, 0), (0, 1)]) == "re??"
    assert word_on_path(round_, round_.player(), [(0, 0), (1, 0), (0, 1)]) == "read"
    assert key_of(round_).faults("??ing") == (Verdict.NOT_IN_LIST,)


@pytest.mark.parametrize(
    ("code", "board", "word", "points"), [("ru", "ко/та", "кот", 4), ("de", "ku/ha", "kuh", 11)]
)
def test_another_alphabet_has_the_values_of_its_scrabble(tmp_path, code, board, word, points):
    (tmp_path / "words.txt").write_text(word, "utf-8")
    round_ = Round(
        board, Lexicon.from_file(tmp_path / "words.txt", language=code), Settings("ruzzle")
    )
    round_.start()
    assert round_.player().enter(word).points == points
    assert round_.settings.rules.name == "ruzzle"
