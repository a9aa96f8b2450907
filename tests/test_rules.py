import pickle

import pytest

from boggle import RULES, Board, BoggleError, Lexicon, Rules, reference, score_boards, solve
from boggle.rules import resolve_rules


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("standard", [0, 1, 1, 2, 3, 5, 11, 11, 11]),
        ("big", [0, 0, 1, 2, 3, 5, 11, 11, 11]),
        ("super-big", [0, 0, 1, 2, 3, 5, 11, 18, 20]),
        ("word-hunt", [0, 100, 400, 800, 1400, 1800, 2200, 2600, 3000]),
    ],
)
def test_points_of_two_to_ten_letters(name, points):
    assert [RULES[name].points(length) for length in range(2, 11)] == points
    assert RULES[name].name == name


def test_shorter_words_score_as_the_shortest_in_the_table():
    assert [resolve_rules("word-hunt", 2).points(length) for length in (1, 2, 3)] == [0, 100, 100]


@pytest.mark.parametrize(
    ("rules", "word"),
    [("ruzzle", "qat"), ("letters", "qat"), ("with-friends", "quat"), ("word-hunt", "quat")],
)
def test_text_has_the_q_of_a_phone_game(rules, word):
    lexicon = Lexicon(["qat", "quat"])
    solution = solve("qa/t.", lexicon, rules=rules)
    assert solution.words == (word,)
    assert reference.solve("qa/t.", lexicon, rules=rules) == solution
    assert score_boards(["qa/t."], lexicon, rules=rules).tolist() == [solution.score]
    for with_qu in Board("qa/t."), Board("qa/t.").compact:
        assert solve(with_qu, lexicon, rules=rules).words == ("quat",)


def test_own_rules_read_back_from_their_name():
    rules = Rules({5: 3, 2: 1}, per_extra_letter=4)
    assert [rules.points(length) for length in range(1, 8)] == [0, 1, 1, 1, 3, 7, 11]
    assert rules.name == "2:1,5:3+4"
    assert resolve_rules(rules.name) == eval(repr(rules)) == pickle.loads(pickle.dumps(rules))
    assert resolve_rules(" Super-Big ") == RULES["super-big"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Rules({}), "table"),
        (lambda: Rules([1, 2]), "table"),
        (lambda: Rules({0: 1}), "word length"),
        (lambda: Rules({3: -1}), "points"),
        (lambda: Rules({3: 1.5}), "points"),
        (lambda: Rules({3: 10**5000}), "points"),
        (lambda: resolve_rules("3:1,3:2"), "twice"),
        (lambda: resolve_rules("3:"), "no rules called"),
        (lambda: resolve_rules(None), "a name or a Rules"),
    ],
)
def test_bad_rules_are_named(make, cause):
    with pytest.raises(BoggleError, match=cause):
        make()
