"""Both screens as real processes, on a pseudo-terminal and on a pipe that stays open."""

import json
import os
import subprocess
import sys
import termios

import pexpect
import pytest

from boggle.game.history import load_rounds

BOGGLE = [sys.executable, "-m", "boggle"]
AS_AN_OLD_HAND = (
    "from boggle.cli.main import main; from boggle.cli.commands import play; "
    "play.is_new_player = lambda: False; main()"
)
PLAY = [sys.executable, "-c", AS_AN_OLD_HAND, "play", "--board", "ca/ts", "--level", "perfect"]
# Stands for the user's shell: it reports how the game ended, then reads the next line.
SHELL = 'trap : INT; "$@"; echo "status $?"; read -r line; echo "shell got <$line>"'


@pytest.fixture
def terminal():
    children = []

    def start(*arguments, program=PLAY):
        child = pexpect.spawn(
            "sh",
            ["-c", SHELL, "sh", *program, *arguments],
            env={**os.environ, "TERM": "xterm-256color"},
            dimensions=(24, 80),
            encoding="utf-8",
            timeout=60,
        )
        children.append(child)
        return child

    yield start
    for child in children:
        child.close(force=True)


def expect_clean_exit(child, status):
    child.expect_exact(f"status {status}")
    output = child.before
    usual = termios.ECHO | termios.ICANON | termios.ISIG
    assert termios.tcgetattr(child.child_fd)[3] & usual == usual
    child.sendline("next")
    child.expect_exact("shell got <next>")
    assert "Traceback" not in output
    return output


def test_plain_ends_at_the_deadline_and_leaves_the_shell_nothing(terminal):
    child = terminal("--plain", "--seconds", "2")
    child.send("cat\nact")  # typed ahead, so that a slow machine cannot make it late
    child.expect_exact("cat: +1")
    child.expect_exact("Time is up.")
    assert "You 1, the computer" in expect_clean_exit(child, 0)


@pytest.mark.parametrize(("key", "status", "rounds"), [("d", 0, 1), ("c", 130, 0)])
def test_plain_obeys_control_keys(terminal, key, status, rounds):
    child = terminal("--plain")
    child.expect_exact("s> ")
    child.sendcontrol(key)
    expect_clean_exit(child, status)
    assert len(load_rounds()) == rounds


def test_a_pipe_that_stalls_in_a_word_does_not_hold_the_game():
    command = [*PLAY, "--seconds", "1", "--format", "json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write(b"cat act")
        game.stdin.flush()
        assert game.wait(60) == 0
        assert [entry["word"] for entry in json.load(game.stdout)["human"]["words"]] == ["cat"]


def test_a_round_on_the_full_screen(terminal):
    child = terminal("--seconds", "0")
    child.expect_exact("type or drag")
    child.send("cat\r")
    child.expect_exact("+1")
    child.sendcontrol("e")
    child.expect_exact("The computer wins.")
    child.sendcontrol("q")
    assert "Play this round: boggle play --board ca/ts" in expect_clean_exit(child, 0)
    assert [past.words for past in load_rounds()] == [("cat",)]


def test_the_full_screen_times_out_and_ctrl_c_restores_the_terminal(terminal):
    child = terminal("--seconds", "1")
    child.expect_exact("The computer wins.")
    child.sendcontrol("c")
    output = expect_clean_exit(child, 130)
    for restored in "\x1b[?1049l", "\x1b[?25h", "\x1b[?1003l":  # screen, cursor, mouse
        assert restored in output
