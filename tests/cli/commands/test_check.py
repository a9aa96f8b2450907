import json

import pytest


def test_a_word_that_counts(cli):
    assert cli("check", "ca/ts", "CATS") == (
        0,
        "  C1 → A2\n     ↙\n  T3 → S4\n\ncats: 1 point\n",
        "",
    )


@pytest.mark.parametrize(
    ("arguments", "status", "verdict"),
    [
        ("atru/sean/niot/bden reinstate", 0, "11 points"),
        ("atru sean niot bden reinstate", 0, "11 points"),
        ("ca/ts cats --rules word-hunt", 0, "400 points"),
        ("qi/te quite", 0, "2 points"),
        ("ca/ts at --min-length 2", 0, "1 point"),
        ("ca/ts tsac --add tsac", 0, "1 point"),
        ("me/er mère --fold-accents", 0, "1 point"),
        ("atru/sean/niot/bden need", 1, "not on the board"),
        ("ca/ts cats --no-diagonals", 1, "not on the board"),
        ("ca/ts cab", 1, "not on the board (it has no B)"),
        ("ca/ts at", 1, "too short (the minimum is 3 letters)"),
        ("ca/ts cat --rules big", 1, "too short (the minimum is 4 letters)"),
        ("ca/ts tsac", 1, "not in the word list"),
        ("ca/ts cat --exclude cat", 1, "not in the word list"),
        ("ca/ts ccc", 1, "not on the board, and not in the word list"),
        ("qa/ti qat --plain-q", 0, "1 point"),
        ("qa/ti qat", 1, "(the Qu tile cannot be split; --plain-q reads q as a plain Q)"),
    ],
)
def test_verdicts(cli, arguments, status, verdict):
    outcome = cli("check", *arguments.split())
    assert (outcome.status, outcome.stderr) == (status, "")
    assert outcome.stdout.endswith(f" {verdict}\n")


def test_the_board_from_a_file_or_standard_input(cli, tmp_path):
    (tmp_path / "board").write_text("ca\nts")
    expected = cli("check", "ca/ts", "cat")
    assert cli("check", "-f", tmp_path / "board", "cat") == expected
    assert cli("check", "cat", stdin="ca\nts") == expected


@pytest.mark.parametrize(
    ("word", "points", "reasons", "cells"),
    [
        ("cat", 1, [], [[0, 0], [0, 1], [1, 0]]),
        ("at", 0, ["too_short"], [[0, 1], [1, 0]]),
        ("ccc", 0, ["not_on_board", "not_in_word_list"], []),
    ],
)
def test_json(cli, word, points, reasons, cells):
    status, out, _ = cli("check", "ca/ts", word, "--format", "json")
    assert status == (1 if reasons else 0)
    assert json.loads(out) == {
        "board": [["c", "a"], ["t", "s"]],
        "word": word,
        "valid": not reasons,
        "reasons": reasons,
        "points": points,
        "cells": cells,
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "the word is missing"),
        (["ca/ts"], "the word is missing"),
        (["cat", "ca/ts"], "give the board, then a word"),
        (["ca/ts", ""], "is no word"),
        (["ca/ts", "c\x1b[31mat"], "is no word"),
        (["ca/ts", "a" * 256], "255 letters"),
        (["ca/t", "cat"], "2nd row"),
    ],
)
def test_bad_input_gets_one_plain_line(cli, arguments, cause):
    status, out, err = cli("check", *arguments)
    assert (status, out) == (2, "")
    assert cause in err
    assert err.removesuffix("\n").isprintable()


def test_several_words(cli):
    status, out, err = cli("check", "ca/ts", "cat", "at", "dog", "acts")
    assert (status, err) == (1, "")
    assert out.splitlines()[-4:] == [
        "cat: 1 point",
        "at: too short (the minimum is 3 letters)",
        "dog: not on the board (it has no D)",
        "acts: 1 point",
    ]
    assert cli("check", "ca/ts", "cat", "act").status == 0


@pytest.mark.parametrize("board", [["ca/ts"], ["-"], ["-f", "-"]])
def test_several_words_in_json(cli, board):
    def check(*words):
        return json.loads(cli("check", *board, *words, "--format", "json", stdin="cats").stdout)

    assert check("cat", "at") == {
        "board": [["c", "a"], ["t", "s"]],
        "words": [check("cat"), check("at")],
    }


@pytest.mark.parametrize("board", ["ca ts", "ca/ ts/", "ca/t s", "c a / t s", "c a t s"])
def test_a_board_in_several_arguments_has_one_word(cli, board):
    assert cli("check", *board.split(), "cat") == cli("check", "ca/ts", "cat")


def test_spellings_that_differ_only_by_a_capital_are_shown_once(cli):
    arguments = "check", "mas/ess/nee", "essen", "masse", "--language", "de"
    shown = cli(*arguments).stdout
    assert ("Masse/Maße" in shown, "Essen" in shown, "Essen/" in shown) == (True, True, False)
    assert '"spellings": ["Essen", "essen"]' in cli(*arguments, "--format", "json").stdout
