import json

import pytest
from terminals import on_terminal

from boggle import Board, solve
from boggle.cli.commands import best
from boggle.generate import best_boards

FLAGS = "--size", "3x4", "--top", 3, "--budget", 3000, "--seed", 1


def test_every_format_lists_the_boards_of_the_function(cli):
    found = best_boards((3, 4), by="words", top=3, budget=3000, seed=1, min_length=4)
    flags = "best", *FLAGS, "--by", "words", "--min-length", 4, "--format"
    listed = json.loads(cli(*flags, "json").stdout)["boards"]
    assert [(Board(each["board"]), each["score"], each["word_count"]) for each in listed] == found
    assert cli(*flags, "csv").stdout.splitlines() == [
        "board,score,word_count",
        *(f"{board.compact},{score},{words}" for board, score, words in found),
    ]
    status, stdout, stderr = cli(*flags, "text")
    assert status == 0
    assert f"3. {found[2].score:,} points, {found[2].word_count} words" in stdout
    assert stderr.startswith("note: ")
    assert "3,000 boards" in stderr


def test_seconds_and_target_each_end_the_search(cli):
    assert cli("best", "--seconds", 0.05).status == 0
    assert cli("best", "--seconds", 1e9, "--target", 100).status == 0


def test_ctrl_c_prints_the_best_so_far(cli, monkeypatch):
    def interrupted(*arguments, **options):
        best_boards(*arguments, **options)
        raise KeyboardInterrupt

    finished = cli("best", *FLAGS)
    monkeypatch.setattr(best, "best_boards", interrupted)
    assert cli("best", *FLAGS)[:2] == (130, finished.stdout)


def test_a_terminal_shows_progress_until_ctrl_c():
    with on_terminal("best", "--seconds", 1000, "--format", "csv") as program:
        program.expect("Best so far: ")
        program.press_ctrl_c()
        board, score = program.expect(r"word_count\s+(\S+),(\d+),\d+\s").groups()
        assert program.status() == 130
    assert solve(board).score == int(score)


@pytest.mark.parametrize("flags", ["--seconds 0", "--seconds nan", "--top 0", "--size 2000"])
def test_bad_input_is_one_line(cli, flags):
    status, stdout, stderr = cli("best", *flags.split())
    assert (status, stdout, stderr.count("\n")) == (2, "", 1)


def test_bare_boards_can_be_scored_again(cli):
    best = ("best", "--size", 3, "--top", 3, "--budget", 2000, "--seed", 1, "--format")
    assert (
        cli("score", "--format", "csv", stdin=cli(*best, "boards").stdout).stdout
        == cli(*best, "csv").stdout
    )


@pytest.mark.parametrize(("target", "is_missed"), [(1, False), (1000, True)])
def test_a_missed_target_is_told(cli, target, is_missed):
    stderr = cli("best", "--size", 2, "--budget", 500, "--seed", 1, "--target", target).stderr
    assert ("no board reached the target" in stderr) == is_missed


def test_folding_accents_applies_to_the_dice_too(cli, tmp_path):
    (tmp_path / "dice.txt").write_text("é\nt\nê\nt\n", "utf-8")
    options = "-d", "-", "--dice", tmp_path / "dice.txt", "--fold-accents", "--budget", 50
    [best] = json.loads(cli("best", *options, "--format", "json", stdin="été\n").stdout)["boards"]
    assert (sorted("".join(map("".join, best["board"]))), best["score"]) == (list("eett"), 1)


def test_the_dice_of_a_language_can_show_its_best_board(cli):
    options = "--language", "pl", "--dice", "polish-big"
    board = cli("best", *options, "--budget", "500", "--format", "boards").stdout.strip()
    placed = json.loads(cli("solve", board, *options, "--format", "json").stdout)["dice"]
    assert sorted(placed) == list(range(25))
