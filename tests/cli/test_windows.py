"""What Windows and its shells do differently. Most of it can be tried on any system."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from systems import windows_only
from terminals import BOGGLE, on_terminal

from boggle.cli.process.shell import command_line
from boggle.game.history.store import load_rounds, load_unfinished

# The streams of a program whose locale is a code page, as Windows gives them.
WITH_A_CODE_PAGE = """if True:
    import sys
    for stream in sys.stdin, sys.stdout, sys.stderr:
        stream.reconfigure(encoding="cp1252", newline="\\r\\n")
    from boggle.cli.start import boggle
    boggle()
"""
ROUND = "play", "--board", "ca/ts", "--solo"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    Path("ru.txt").write_text("кот\nрот\n", "utf-8")


@pytest.mark.parametrize(
    ("line", "typed", "expected"),
    [
        ("solve ко/т. --format csv", "", "word,points,cells\nкот,1,r0c0 r0c1 r1c0\n"),
        ("score --format csv", "ко/тр\r\n", "board,score,word_count\nко/тр,2,2\n"),
        ("play --board ко/тр", "кот\r\n", "\nкот: +1\n"),
        ("rack --format words", "ток\r\n\r\nn\r\n", "кот\n"),
    ],
    ids=["solve", "score", "play", "rack"],
)
def test_a_pipe_is_utf_8_with_line_feeds(line, typed, expected):
    command = [sys.executable, "-c", WITH_A_CODE_PAGE, *line.split(), "-d", "ru.txt"]
    ran = subprocess.run(command, input=typed.encode(), capture_output=True, check=True)
    assert expected.encode() in ran.stdout
    assert b"\r" not in ran.stdout + ran.stderr


def test_the_null_device_is_no_terminal():
    command = [*BOGGLE, "play", "--board", "ко/тр", "-d", "ru.txt", "--seconds", "0"]
    nowhere = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
    subprocess.run(command, **nowhere, check=True, timeout=120)  # which the full screen would spend
    assert len(load_rounds()) == 1


def test_a_timed_round_reads_a_file():
    Path("words.txt").write_bytes(b"\xef\xbb\xbfcat\r\nact\r\n")
    with Path("words.txt").open("rb") as words:
        subprocess.run([*BOGGLE, *ROUND], stdin=words, stdout=subprocess.DEVNULL, check=True)
    assert load_rounds()[0].words == ("act", "cat")


@pytest.mark.parametrize("line", ["rack ca?", "wordbrain ca/ts c***", "solve [c/b]ats"])
def test_tiles_and_clues_are_no_patterns_of_file_names(cli, line):
    usual = cli(*line.split())
    Path("[c").mkdir()
    for name in "cab", "cows", "[c/b]ats":
        Path(name).touch()
    assert cli(*line.split()) == usual
    assert usual.status == 0


def test_the_referee_expands_a_pattern_that_the_shell_left(cli):
    for name in "ben.list", "ann.list", "[a]nn.list":
        Path(name).write_text("cat")

    def names(pattern):
        ruling = json.loads(cli("referee", "ca/ts", pattern, "--format", "json").stdout)
        return [player["name"] for player in ruling["players"]]

    assert sorted(names("*.list")) == ["[a]nn", "ann", "ben"]
    assert names("[a]nn.list") == ["[a]nn"]
    assert "*.lost" in cli("referee", "ca/ts", "*.lost").stderr


@pytest.mark.parametrize(
    "line",
    [
        "solve ca/ts -d ~/cat",
        "solve -f ~/board",
        "score ~/board",
        "roll --contains-from ~/cat",
        "roll --dice ~/dice",
        "referee ca/ts ~/cat",
        "prove --size 2 --at-least 99 -d ~/cat --checkpoint ~/proof",
    ],
)
def test_a_tilde_that_the_shell_left_is_the_home_folder(cli, tmp_path, monkeypatch, line):
    home = tmp_path / "home"
    home.mkdir()
    for name, text in ("cat", "cat"), ("board", "ca/ts"), ("dice", "abcdef\n" * 4):
        (home / name).write_text(text)
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(home))
    assert cli(*line.replace("~/", "~" + os.sep).split()).status == 0


def test_a_line_to_share_has_the_quotes_that_every_shell_knows():
    arguments = ["--board", "[th]?/ñ.", "--rules", "3:1,5:2", "--bonus", "0,0=dw 1,1=tl"]
    line = command_line(arguments)
    assert line == '--board "[th]?/ñ." --rules "3:1,5:2" --bonus "0,0=dw 1,1=tl"'
    assert shlex.split(line) == arguments


def test_a_plain_round_on_a_terminal_takes_any_letter_and_a_correction():
    erase = "\b" if sys.platform == "win32" else "\x7f"
    with on_terminal("play", "--plain", "--board", "ко/тр", "-d", "ru.txt") as game:
        game.expect("Press Enter to see the board")
        game.type("\n")
        game.expect(r"\ds>")
        game.type(f"коx{erase}т\n")
        game.expect(r"кот: \+1")
        game.end_input()
        assert game.status() == 0
    assert load_rounds()[0].words == ("кот",)


@pytest.fixture
def old_hand(cli):
    """One who is not shown the rules first."""
    cli(*ROUND)


@windows_only("consoles")
def test_a_plain_round_ends_at_the_deadline_and_leaves_the_shell_nothing(old_hand):
    with on_terminal(*ROUND, "--plain", "--seconds", 2) as game:
        game.type("cat\nact")  # typed ahead, so that a slow machine cannot make it late
        game.expect("Time is up.")
        assert game.status() == 0
        game.type("next\n")
        assert game.ask("next_command") == "next\r\n"
    assert load_rounds()[-1].words == ("cat",)


@windows_only("consoles")
@pytest.mark.parametrize(("screen", "prompt"), [(["--plain"], "Ctrl-C quits"), ([], "drag")])
def test_ctrl_c_keeps_an_untimed_round(old_hand, screen, prompt):
    with on_terminal(*ROUND, *screen, "--seconds", 0) as game:
        game.expect(prompt)
        game.type("cat\n")
        game.expect(r"\+1")
        game.press_ctrl_c()
        assert game.status() == 130
    assert load_unfinished()[0].moves.found == ["cat"]
