"""`boggle play` through pipes."""

import json
import os
import re
import shlex
import subprocess
import sys
from datetime import date
from unittest import mock

import pytest
from game_helpers import CATS
from terminals import BOGGLE

from boggle import Board, solve
from boggle.cli.process.shell import command_line
from boggle.dice import resolve_dice
from boggle.game.history.database import history_path
from boggle.game.history.store import load_rounds, load_unfinished


@pytest.fixture
def cats(tmp_path):
    path = tmp_path / "it's $my words.txt"
    path.write_text("\n".join([*CATS, "at", "quit", "qat"]))
    return path


@pytest.fixture
def play(cli):
    def run(*arguments, stdin=""):
        status, stdout, stderr = cli("play", "--format", "json", *arguments, stdin=stdin)
        assert status == 0, stderr
        return json.loads(stdout)

    return run


def test_a_whole_round_in_text(cli, cats):
    arguments = "--board", "ca/ts", "-d", cats, "--level", "perfect"
    status, stdout, stderr = cli("play", *arguments, stdin="cat CAT\r\nat,dog; tsa ?\n! scat")
    assert (status, stderr) == (0, "")
    assert stdout.splitlines()[:-1] == [
        "Boggle: 60 seconds, level perfect, words of 3 or more letters. The maximum is 9.",
        *("", "C  A", "T  S", ""),
        *("cat: +1", "cat: already found", "at: too short"),
        *("dog: not on the board", "tsa: not in the word list"),
        "You have 1 word, worth 1 point.",
        "Words left: 4 of 3 letters, 4 of 4 letters.",
        *("Words left through each tile:", "C 6     A 8", "T 7     S 7"),
        *("", "T  C", "S  A", ""),
        *("scat: +1", ""),
        *("Your words (2):", "  scat 1, cat 1", ""),
        *("The computer's words (7):", "  acts 1, cast 1, cats 1, act 1, sac 1, sat 1, tas 1", ""),
        *("Common words you missed (6):", "  acts 1, cast 1, cats 1, act 1, sac 1, sat 1", ""),
        *("Rarer words you missed (1):", "  tas 1", ""),
        *("Worth learning, by share of boards: sat (0.9%), tas (0.9%), act (0.5%).", ""),
        "The computer wins. You 2, the computer 7. The maximum was 9.",
    ]
    assert [past.words for past in load_rounds()] == [("cat", "scat")]


def test_the_counts_of_a_rich_board_fit_a_narrow_terminal(cli):
    told = cli("play", "--board", "pers/latg/sine/ters", stdin="?").stdout
    counts = told[told.index("Words left:") : told.index("Words left through")]
    assert "10 letters" in " ".join(counts.split())
    assert max(map(len, counts.splitlines())) < 80


def test_a_pipe_that_stalls_in_a_word_does_not_hold_the_game():
    command = [*BOGGLE, "play", "--board", "ca/ts", "--seconds", "1", "--format", "json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write(b"cat act")
        game.stdin.flush()
        assert game.wait(60) == 0
        assert [entry["word"] for entry in json.load(game.stdout)["human"]["words"]] == ["cat"]


def test_hints_turn_with_the_board(cli, cats):
    stdout = cli("play", "--board", "ca./tsx", "-d", cats, stdin="! ?").stdout
    assert "T  C\nS  A\nX  .\n" in stdout
    assert "T 8     C 7\nS 7     A 9\nX 0     .\n" in stdout


def test_json_is_the_result_alone(play, cats):
    arguments = "--board", "ca/ts", "-d", cats, "--level", "hard"
    word, *others = (entry["word"] for entry in play(*arguments)["computer"]["words"])
    result = play(*arguments, stdin=f"{word} dog")
    assert (result["board"], result["maximum"]) == ([["c", "a"], ["t", "s"]], 9)
    assert result["human"] == {"words": [{"word": word, "points": 1, "shared": True}], "score": 0}
    assert result["computer"]["score"] == len(others) > 0
    assert (len(result["missed"]), result["outcome"]) == (8, "loss")


@pytest.mark.parametrize(
    "arguments",
    [
        ("--board", "qu,i/t,e"),
        ("--board", "qu,i/t,[q]", "--rules", "word-hunt"),
        ("--board", "qa/ts", "--plain-q"),
        ("--solo", "--goal", "everyday"),
        ("--board", "cats", "--size", "1x4"),
        ("--board", "[th]e./ñ#r", "--seconds", 0, "--max-steps", 0),
        ("--size", 6, "--rules", "super-big", "--min-length", 3, "--level", "hard"),
        ("--daily", "--rules", "3:1,5:2+7", "--seconds", 200, "--add", "tae", "--exclude", "tea"),
    ],
)
def test_the_share_command_plays_the_same_round(play, arguments):
    result = play(*arguments)
    program, command, *again = shlex.split(result["share_command"])
    assert (program, command) == ("boggle", "play")
    assert play(*again) == result


def test_a_shell_hands_the_share_command_over_unchanged(play, cats):
    arguments = ["--board", "[th]a/ts", "--min-length", "2", "-d", str(cats)]
    echo = command_line([sys.executable, "-c", "import sys; print(*sys.argv[1:], sep=chr(10))"])
    line = echo + play(*arguments)["share_command"].removeprefix("boggle")
    shell = subprocess.run(line, shell=True, capture_output=True, text=True, check=True)
    assert shell.stdout.splitlines() == ["play", *arguments, "--no-config"]


def test_a_higher_density_deals_a_richer_board(play):
    low, medium, high = (
        len(solve(play("--density", density)["board"]).words)
        for density in ("low", "medium", "high")
    )
    assert 0 < low < medium < high


@pytest.mark.parametrize("chooser", [("--seed", 42), ("--daily",)])
def test_the_dice_do_not_depend_on_the_word_list(play, cats, chooser):
    assert play(*chooser)["board"] == play(*chooser, "-d", cats)["board"]


@pytest.mark.parametrize(("size", "dice"), [(4, "new"), (5, "big"), (6, "super-big")])
def test_a_size_rolls_its_dice_and_leaves_the_minimum_alone(play, size, dice):
    result = play("--size", size, "--seed", 7)
    board = resolve_dice(dice).board(7)
    assert (Board(result["board"]), result["maximum"]) == (board, solve(board).score)


def test_a_foreign_word_list_brings_its_own_letters(play, tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("кот\nток\nрот\nкрот\n", encoding="utf-8")
    assert {tile for row in play("-d", path)["board"] for tile in row} <= set("котр")
    assert play("-d", path, "--dice", "new", "--seed", 1)["board"] == play("--seed", 1)["board"]


def test_entries_cannot_act_on_the_terminal(cli):
    stdout = cli("play", "--board", "ca/ts", stdin=b"\x1b[2Jx \xff\0 " + b"a" * 100_000).stdout
    assert "\\x1b[2jx: not on the board" in stdout
    assert "\x1b" not in stdout
    assert len(stdout) < 2000


def test_a_damaged_history_costs_a_warning_and_not_the_round(cli):
    history_path().parent.mkdir()
    history_path().write_text("rubbish " * 100)
    status, stdout, stderr = cli("play", "--board", "ca/ts", stdin="cat")
    assert (status, stderr.count("\n")) == (0, 1)
    assert stderr.startswith("warning: this round was not saved")
    assert "The maximum was" in stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--daily", "--seed", 0), "--daily and --seed"),
        (("--daily", "--board", "ca/ts"), "--daily and --board"),
        (("--daily", "--density", "low"), "--daily and --density"),
        (("--board", "ca/ts", "--density", "low"), "--board and --density"),
        (("--size", 1, "--density", "low"), "density has no meaning"),
        (("--board", "ca/t1"), "not a letter"),
        (("--board", "ca/ts", "--size", 4), "4x4"),
        (("--dice", "huge"), "super-big"),
        (("--seconds", -1), "--seconds"),
        (("--level", "god"), "perfect"),
        (("--size", 5000), "cells"),
        (("-d", "-"), "standard input"),
        (("--solo", "--level", "medium"), "--solo and --level"),
        (("--goal", "rare"), "everyday"),
        (("--resume",), "no round to resume"),
        (("--resume", "--solo", "-d", "words.txt"), "leave out --solo, --dictionary"),
    ],
)
def test_bad_input_gets_one_line(cli, arguments, cause):
    status, stdout, stderr = cli("play", *arguments)
    assert (status, stdout, stderr.count("\n")) == (2, "", 1)
    assert cause in stderr


def test_solo_has_no_opponent_and_gives_a_rank(cli, play, cats):
    arguments = "--board", "ca/ts", "-d", cats, "--solo"
    result = play(*arguments, stdin="cat act")
    assert (result["computer"], result["outcome"], result["human"]["score"]) == (None, None, 2)
    assert (result["progress"]["share"], result["progress"]["rank"]) == (2 / 9, "Skilled")
    stdout = cli("play", *arguments, stdin="cat act").stdout
    assert "You found 2 of 9 words: 22% of the goal's points. Rank: Skilled." in stdout
    assert "computer" not in stdout
    stats = json.loads(cli("stats", "--format", "json").stdout)
    assert stats["solo"] == {"round_count": 2, "best_share": 2 / 9, "best_rank": "Skilled"}
    assert (stats["wins"], stats["losses"], stats["draws"]) == (0, 0, 0)
    assert "Best solo round: 22%, Skilled." in cli("stats").stdout


def test_a_list_without_commonness_says_so(cli, tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("кот\nрот\n", encoding="utf-8")
    arguments = "--board", "ко/тр", "-d", path, "--goal", "everyday"
    _, stdout, stderr = cli("play", *arguments, stdin="кот рот")
    assert "has no commonness, so every word counts" in stderr
    assert "You win!" in stdout


def test_hints_are_counted_in_the_result(cli, play):
    arguments = "--board", "qu,i/t,e", "--solo"
    result = play(*arguments, stdin="?? ?? ?? quiet ?")
    assert (result["hints_used"], result["revealed"]) == (3, ["quiet"])
    assert result["human"] == {"words": [], "score": 0}
    assert (
        "You used 3 hints, which revealed quiet." in cli("play", *arguments, stdin="?? " * 3).stdout
    )


def test_the_adaptive_level_follows_the_history(play):
    board = "pers/latg/sine/ters"

    def word_count(*arguments):
        return len(play("--board", board, "--level", "adaptive", *arguments)["computer"]["words"])

    timed, untimed = word_count(), word_count("--seconds", 0)
    play("--board", board, "--solo", stdin=" ".join(solve(board).words[:30]))
    assert word_count() > 2 * timed
    assert word_count("--seconds", 0) == untimed


@pytest.fixture
def interrupted(cli):
    """Plays some entries, and then presses Ctrl-C."""

    def run(*arguments, stdin):
        reads = mock.Mock(side_effect=[f"{stdin}\n".encode(), KeyboardInterrupt])
        with mock.patch("boggle.game.terminal.keyboard.read_input", reads):
            assert cli("play", *arguments).status == 130

    return run


def test_a_resumed_round_ends_as_it_would_have(play, interrupted, cats, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    terms = "--board", "ca/ts", "--seconds", 0, "--goal", "everyday", "--level", "hard"
    interrupted(*terms, "--rules", "3:2,4:5", "-d", cats.name, stdin="cat tas ?? ?? ?? ??")
    monkeypatch.chdir("/")
    interrupted("--resume", stdin="sat")
    assert len(load_unfinished()) == 1
    whole = play(*terms, "--rules", "3:2,4:5", "-d", cats, stdin="cat tas ?? ?? ?? ?? sat ?? cat")
    lesson = dict.fromkeys(["to_learn", "learnt"])  # which goes by the rounds before
    assert play("--resume", stdin="?? cat") | lesson == whole | lesson
    assert (len(whole["revealed"]), load_unfinished()) == (2, [])


def test_the_last_round_left_is_resumed_first_and_a_timed_one_never(play, interrupted):
    for board, seconds in ("ca/ts", 0), ("do/gs", 0), ("ra/ts", 60):
        interrupted("--board", board, "--seconds", seconds, stdin="")
    assert [Board(play("--resume")["board"]).compact for _ in range(2)] == ["do/gs", "ca/ts"]
    assert load_unfinished() == []


def test_a_round_waits_for_its_word_list(cli, play, interrupted, cats):
    interrupted("--board", "ca/ts", "--seconds", 0, "--solo", "-d", cats, stdin="cat act")
    cats.unlink()
    status, _, stderr = cli("play", "--resume")
    assert (status, cats.name in stderr) == (2, True)
    cats.write_text("cat\nsat\n")
    assert play("--resume")["human"]["score"] == 1


@pytest.fixture
def set_day(monkeypatch):
    def set_to(number):
        today = type("Today", (date,), {"today": lambda: date(2026, 1, number)})
        for command in "play", "stats":
            monkeypatch.setattr(f"boggle.cli.commands.{command}.date", today)

    set_to(1)  # whose board is siwe/ldyo/euev/febh
    return set_to


def test_an_untimed_daily_resumes_by_itself_on_its_own_day(play, interrupted, set_day):
    arguments = "--daily", "--solo", "--seconds", 0
    interrupted(*arguments, stdin="wild")
    set_day(2)
    assert play(*arguments)["human"]["words"] == []
    set_day(1)
    assert [each["word"] for each in play(*arguments)["human"]["words"]] == ["wild"]


@pytest.mark.parametrize("again", ["--resume", "--daily --date 2026-01-01 --seconds 0"])
def test_an_earlier_day_is_resumed_as_one(cli, play, interrupted, set_day, again):
    set_day(2)
    interrupted("--daily", "--date", "2026-01-01", "--seconds", 0, stdin="wild")
    result = play(*again.split())
    assert ([each["word"] for each in result["human"]["words"]], result["daily"]) == (
        ["wild"],
        None,
    )
    assert "  1+" in cli("stats").stdout


def test_streaks(cli, play, set_day):
    def streaks():
        daily = json.loads(cli("stats", "--format", "json").stdout)["daily"]
        return daily["current_streak"], daily["longest_streak"]

    for day, streak in (1, 1), (2, 2), (2, 2), (3, 3), (5, 1), (6, 2):
        set_day(day)
        assert play("--daily")["daily"]["streak"] == streak
    assert streaks() == (2, 3)
    set_day(7)
    assert play("--seed", 1)["daily"] is None
    assert "Daily streak: 2 days. Longest: 3 days." in cli("stats").stdout
    set_day(8)
    assert streaks() == (0, 3)


def test_the_lines_to_paste_are_the_first_rounds_and_hold_no_word(cli, play, set_day):
    first = play("--daily", "--goal", "everyday", stdin="wild duel slide ??")
    text = first["daily"]["share_text"]
    assert text.startswith("Boggle 2026-01-01")
    assert "3 words · longest 5" in text
    assert "1 hint" in text
    assert set(re.findall(r"\w+", text.lower())).isdisjoint(solve(first["board"]).words)
    stdout = cli("play", "--daily", stdin="wild").stdout
    assert "Only the day's first round counts." in stdout
    assert stdout.endswith(f"{text}\n")
    assert text in cli("stats").stdout


def test_a_daily_result_can_be_written_in_any_encoding():
    for arguments in ["play", "--daily"], ["stats"]:
        command = [*BOGGLE, *arguments]
        environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
        assert b"---------- 0%" in subprocess.check_output(command, input=b"", env=environment)
