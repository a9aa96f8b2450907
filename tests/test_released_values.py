"""Pickles that earlier releases wrote open whole, and work."""

import pickle
from pathlib import Path

import pytest
from shared_files import shared_path

from boggle import RULES, Board, Lexicon, Rules, score_boards, solve

RELEASED = pickle.loads((Path(__file__).parent / "released/values-1.0.0.pickle").read_bytes())


def test_a_board():
    assert RELEASED["board"].tiles == (("th", "qu", "q"), (".", "ñ", "ß"))
    assert solve(RELEASED["board"], Lexicon(["thñß", "quq"])).words == ("quq", "thñß")


def test_a_lexicon():
    words = ["at", "cat", "cats", "mère", "λογος", "שלום", "हिंदी"]
    assert RELEASED["lexicon"] == Lexicon(words)
    assert len(RELEASED["lexicon"]) == len(words)
    assert solve("ca/ts", RELEASED["lexicon"]).words == ("cat", "cats")


@pytest.mark.parametrize(
    ("name", "rules", "score"),
    [
        ("rules", Rules({4: 2, 6: 9}), 2 + 9),
        # These had been in a solve, and so hold its cached table of points.
        ("used rules", Rules({3: 1, 5: 4}, min_length=2, per_extra_letter=2), 1 + 1 + 6),
    ],
)
def test_rules(name, rules, score):
    assert (RELEASED[name], hash(RELEASED[name])) == (rules, hash(rules))
    lexicon = Lexicon(["at", "cats", "castle"])
    assert solve("cas/.tl/..e", lexicon, rules=RELEASED[name]).score == score
    assert score_boards(["cas/.tl/..e"], lexicon, rules=RELEASED[name]).tolist() == [score]


def test_the_shared_sample_of_1_0_0():
    values = pickle.loads(shared_path("released/1.0.0/values.pickle").read_bytes())
    assert values == {
        "board": Board([["th", "e"], ["qu", "."], ["ñ", "s"]]),
        "lexicon": Lexicon(["años", "cat", "quit", "the"]),
        "rules": Rules({3: 1, 5: 4}, per_extra_letter=2),
    }
    assert solve(values["board"], values["lexicon"], rules=values["rules"]).score == 1


def test_the_shared_sample_of_1_1_0():
    values = pickle.loads(shared_path("released/1.1.0/values.pickle").read_bytes())
    board = Board([["c", "a"], ["t", "?"]], bonuses={(0, 0): "dw", (1, 1): "tl"})
    lexicon = Lexicon(["ace", "cat", "cats", "scat"])
    solution = solve("ca/ts", lexicon)
    assert values == {
        "board": board,
        "lexicon": lexicon,
        "rules": RULES["ruzzle"],
        "solution": solution,
    }
    assert values["solution"].to_dict() == solution.to_dict()
    solved = solve(values["board"], values["lexicon"], rules=values["rules"])
    assert solved.to_dict() == solve(board, lexicon, rules="ruzzle").to_dict()
    assert solved.words == ("ace", "cat", "cats", "scat")


def test_solutions():
    path = Path(__file__).parent / "released/solutions-1.0.0.pickle"
    lexicon = Lexicon(["cat", "cats", "that"])
    for old, board in zip(pickle.loads(path.read_bytes()), ["ca/ts", "[th]a/t."], strict=True):
        new = solve(board, lexicon)
        assert old == new
        assert list(map(old.cells, old)) == list(map(new.cells, new))
