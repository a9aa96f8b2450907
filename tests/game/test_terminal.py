"""Both screens as real processes on a pseudo-terminal. Consoles are in cli/test_windows.py."""

import os
import signal
import sys
import time
from contextlib import suppress

import pexpect
import psutil
import pytest
from terminals import BOGGLE

from boggle.game.history.store import load_rounds, load_unfinished

termios = pytest.importorskip("termios", reason="Windows has no pseudo-terminals")

AS_AN_OLD_HAND = (
    "from boggle.cli.main import main; from boggle.cli.commands import play; "
    "play.is_new_player = lambda: False; main()"
)
PLAY = [sys.executable, "-c", AS_AN_OLD_HAND, "play", "--board", "ca/ts", "--level", "perfect"]
# Stands for the user's shell: it reports how the game ended, then reads the next line.
SHELL = 'trap : INT; "$@"; echo "status $?"; read -r line; echo "shell got <$line>"'
RESTORED = "\x1b[?1049l", "\x1b[?25h", "\x1b[?1003l"  # screen, cursor, mouse


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    children = []

    def start(*arguments, program=PLAY):
        child = pexpect.spawn(
            "sh",
            ["-c", SHELL, "sh", *program, *arguments],
            env={**os.environ, "TERM": "xterm-256color"},
            dimensions=(24, 80),
            encoding="utf-8",
            codec_errors="replace",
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
    for restored in RESTORED:
        assert restored in output


def game_process(child):
    (game,) = psutil.Process(child.pid).children()
    return game


def ready(child, screen):
    """Wait for the round to start, and enter a word."""
    child.expect_exact("Ctrl-C quits." if screen else "BOGGLE")
    child.send("cat\r")
    child.expect_exact("+1")
    return child


each_screen = pytest.mark.parametrize("screen", [(), ("--plain",)], ids=["full", "plain"])


@each_screen
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_restores_the_terminal_and_keeps_the_round(terminal, screen, stop):
    child = ready(terminal(*screen, "--seconds", "0"), screen)
    game_process(child).send_signal(stop)
    output = expect_clean_exit(child, 128 + stop)
    assert screen or all(restored in output for restored in RESTORED)
    assert "boggle play --resume" in output
    assert (load_rounds(), load_unfinished()[0].moves.found) == ([], ["cat"])


def test_a_signal_just_after_time_is_up_restores_the_echo(terminal):
    child = terminal("--plain", "--seconds", "1")
    child.expect_exact("Time is up.")
    while child.getecho():
        child.send("x")  # typing on keeps the game waiting
        time.sleep(0.01)
    child.send("x")
    game_process(child).terminate()
    expect_clean_exit(child, 128 + signal.SIGTERM)
    assert len(load_rounds()) == 1


@each_screen
@pytest.mark.parametrize("end", ["kill", "close", "close with SIGHUP ignored"])
def test_an_untimed_round_survives(terminal, cli, screen, end):
    ignoring = ["sh", "-c", 'trap "" HUP; exec "$@"', "sh"] * end.endswith("ignored")
    child = ready(terminal(*screen, "--seconds", "0", program=[*ignoring, *PLAY]), screen)
    game = game_process(child)
    game.kill() if end == "kill" else child.close(force=True)
    deadline = time.monotonic() + 30
    with suppress(psutil.NoSuchProcess):
        while game.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.02)
    assert load_rounds() == []
    cli("play", "--resume", stdin="act")
    assert [past.words for past in load_rounds()] == [("act", "cat")]


@each_screen
def test_a_key_that_is_not_utf8_is_ignored(terminal, screen):
    child = ready(terminal(*screen, "--seconds", "0"), screen)
    old_mouse_report = b"" if screen else b"\x1b[M#\xe0\xc5"
    os.write(child.child_fd, b"a\xffc" + old_mouse_report + b"t\r")
    child.expect_exact("act")
    child.sendcontrol("c")
    expect_clean_exit(child, 130)
    assert load_unfinished()[0].moves.found == ["cat", "act"]


@pytest.mark.parametrize(
    "victim", ["boggle.game.player.Player.enter", "textual._xterm_parser.XTermParser.feed"]
)
def test_a_crash_of_the_full_screen_is_never_status_0(terminal, victim):
    crashing = f"from unittest import mock; mock.patch({victim!r}, None).start(); {AS_AN_OLD_HAND}"
    child = terminal(program=[sys.executable, "-c", crashing, "play"])
    child.expect_exact("type or drag")
    child.send("cat\r")
    child.expect(r"status (\d+)")
    assert child.match[1] == "1"


def test_a_browser_that_stays_open_does_not_hold_the_game(terminal, tmp_path, monkeypatch):
    browser, pipe = tmp_path / "browser", tmp_path / "pipe"
    os.mkfifo(pipe)
    browser.write_text(f'#!/bin/sh\necho "$1" > {pipe}\n')  # which waits for a reader
    browser.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(browser))
    child = ready(terminal("--seconds", "0"), ())
    child.sendcontrol("e")
    child.expect_exact("wiki/cat")
    child.sendcontrol("o")
    child.sendcontrol("y")
    child.expect_exact("Copied.")
    assert pipe.read_text() == "https://en.wiktionary.org/wiki/cat\n"


def test_a_new_player_reads_the_rules_before_the_plain_clock_starts(terminal):
    arguments = "play", "--plain", "--board", "ca/ts", "--seconds", "1"
    child = terminal(*arguments, program=BOGGLE)
    child.expect_exact("Press Enter to see the board")
    assert "How to play" in child.before
    assert "C  A" not in child.before
    assert child.expect_exact(["Time is up.", pexpect.TIMEOUT], timeout=1.2) == 1
    child.sendline("cat")
    child.expect_exact("cat: +1")
    child.expect_exact("status 0")
    again = terminal(*arguments, program=BOGGLE)
    again.expect_exact("C  A")
    assert "How to play" not in again.before
