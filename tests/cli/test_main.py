"""What holds for every command."""

import os
import re
import shlex
import subprocess
import sys

import pexpect
import pytest
from imports import modules_imported
from systems import posix_only
from terminals import BOGGLE

from boggle import _solver
from boggle.cli import wbc
from boggle.cli.main import program

each_command = pytest.mark.parametrize("name", program.list_commands(None))


def test_no_arguments_give_the_help(cli):
    assert cli() == cli("--help")
    assert "wordbrain" in cli().stdout


@each_command
def test_help_ends_with_examples_that_parse(cli, name):
    status, text, _ = cli(name, "--help")
    examples = re.split(r"\n +Examples?:\n", text)[1]
    assert status == 0
    uses = re.findall(rf"boggle {name}\b(.*?)(?:  | [|<>] |$)", examples, re.MULTILINE)
    assert uses
    command = program.get_command(None, name)
    for arguments in uses:
        command.make_parser(command.context_class(command)).parse_args(shlex.split(arguments))


def test_help_waits_for_no_large_library():
    assert not {"numpy", "rich", "textual"} & modules_imported("boggle.cli.main", "--help")


def test_a_command_loads_no_screen_or_cluster_until_it_needs_one():
    """One process loads them all, so the first to be named is the one at fault."""
    script = """if True:
        import sys
        from boggle.cli.main import program
        for name in program.list_commands(None):
            program.main([name, "--help"], "boggle", standalone_mode=False)
            assert not {"rich", "textual", "tkinter", "dask"} & sys.modules.keys(), name
    """
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8")
    assert (ran.returncode, ran.stderr) == (0, "")
    assert re.findall(r"Usage: boggle (\w+)", ran.stdout) == program.list_commands(None)


@each_command
def test_a_wrong_option_gets_one_line(cli, name):
    status, stdout, stderr = cli(name, "--no-such\x1b[2J")
    assert (status, stdout) == (2, "")
    assert re.fullmatch(rf"error: .*--no-such.*boggle {name} --help.*\n", stderr)
    assert "\x1b" not in stderr


def test_version_names_the_kernel(cli):
    assert f"(kernel: {_solver.current_kernel()})" in cli("--version").stdout
    forced = {**os.environ, "BOGGLE_KERNEL": "portable"}
    assert b"(kernel: portable)" in subprocess.check_output([*BOGGLE, "--version"], env=forced)


@pytest.mark.parametrize("arguments", [["solve", "pers/latg/sine/ters"], ["pegs"], ["roll"]])
def test_a_closed_pipe_ends_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    ran = subprocess.run([*BOGGLE, *arguments], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("boggle s", ["serve", "stats", "study", "solve", "score"]),
        ("boggle solve --no-d", ["--no-diagonals"]),
        ("boggle solve --rules s", ["standard", "super-big"]),
        ("boggle play --level p", ["perfect"]),
    ],
)
def test_completion(cli, monkeypatch, typed, offered):
    monkeypatch.setenv("_BOGGLE_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", typed)
    monkeypatch.setenv("COMP_CWORD", str(typed.count(" ")))
    assert cli().stdout.split() == [f"plain,{word}" for word in offered]


def test_wbc_completes_too(cli, monkeypatch):
    monkeypatch.setenv("_WBC_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", "wbc -bo")
    monkeypatch.setenv("COMP_CWORD", "1")
    assert cli(entry=wbc.main).stdout == "plain,-board\n"


@posix_only("pseudo-terminal, which shows the bytes written")
def test_a_note_takes_a_line_of_its_own_above_a_progress_bar():
    script = """if True:
        import time
        from boggle.cli.output import console
        with console.progress_bar("Working") as progress:
            time.sleep(0.5)  # quicker work shows no bar
            progress(0.5)
            console.note("[red]as typed")
    """
    screen = pexpect.run(
        shlex.join([sys.executable, "-c", script]), env={**os.environ, "TERM": "xterm"}, timeout=300
    )
    assert b"Working" in screen
    assert b"\r\x1b[2Knote: [red]as typed\r\n" in screen


@pytest.mark.parametrize("value", ["-1", "1.5", "many", ""])
def test_a_bad_number_is_refused_by_its_flag(cli, value):
    status, _, stderr = cli("roll", "-n", value)
    assert status == 2
    assert re.match("error: .*-n.*--count", stderr)


@posix_only("way to close a stream in the shell")
@pytest.mark.parametrize("closed", [">&-", "2>&-"])
def test_a_closed_stream_is_no_error(closed):
    done = subprocess.run(
        f"{shlex.join(BOGGLE)} solve ca/ts {closed}", shell=True, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert (b"9 words" in done.stdout) == (closed == "2>&-")


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("solve board.txt", "-f FILE"),
        ("play --board board.txt", '--board "$(cat FILE)"'),
        ("wordbrain board.txt 4", "- CLUE... < FILE"),
        ("wordbrain thk etc eba 4 5", "join its rows with /"),
        ("wordbrain pers latg sine ters 8 8", "join its rows with /"),
        ("score pers/latg/sine/ters", "use boggle solve"),
    ],
)
def test_the_advice_suits_the_command(cli, tmp_path, monkeypatch, arguments, advice):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "board.txt").write_text("ca\nts\n")
    status, _, stderr = cli(*arguments.split())
    assert status == 2
    assert advice in stderr


def test_the_package_loads_its_names_on_first_use():
    script = """if True:
        import sys, boggle
        assert not {"numpy", "boggle.errors"} & set(sys.modules)
        assert boggle.errors.BoggleError is boggle.BoggleError
        assert "solve" in dir(boggle)
    """
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_mistyped_command_is_met_with_the_nearest(cli):
    near, far = cli("paly"), cli("xyzzy")
    assert (near.status, far.status) == (2, 2)
    assert "'play'" in near.stderr
    assert "Did you mean" not in far.stderr
