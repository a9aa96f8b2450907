"""How a program ends when its streams fail, a signal comes, or the system refuses it something."""

import os
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pexpect
import pytest
from systems import posix_only
from terminals import BOGGLE, WBC

from boggle.cli import wbc

FULL = Path("/dev/full")
needs_a_full_device = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")


@pytest.fixture(autouse=True)
def buffered_output(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


def run(line, **streams):
    name, *arguments = line.split()
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    if "stdin" not in streams:
        streams.setdefault("input", b"ca/ts\n")
    program = WBC if name == "wbc" else BOGGLE
    return subprocess.run([*program, *arguments], timeout=120, **streams)


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("boggle", 0),
        ("boggle --help", 0),
        ("boggle solve --help", 0),
        ("boggle --version", 0),
        ("boggle roll --count 1000000000000", 0),
        ("boggle check ca/ts cat", 0),
        ("boggle check ca/ts dog", 1),
        ("boggle check ca/ts dog --format json", 1),
        ("boggle pegs --side 4 --start 0", 1),
        ("boggle pegs --side 4 --start 0 --format json", 1),
        ("boggle wordbrain zz/zz 4 --format json", 1),
        ("wbc 1-9", 0),
    ],
)
def test_a_closed_pipe_is_quiet_and_keeps_the_status(closed_pipe, line, status):
    ran = run(line, stdout=closed_pipe)
    assert ran.returncode == status
    assert re.fullmatch(b"(no solution: .*\n)?", ran.stderr)


def test_a_no_survives_a_closed_pipe_without_a_buffer_too(closed_pipe, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    assert run("boggle check ca/ts dog", stdout=closed_pipe).returncode == 1


def test_a_closed_pipe_ends_the_rack_dialogue(closed_pipe):
    ran = run("boggle rack", stdout=closed_pipe, input=b"\n" + b"cat\n\ny\n" * 3)
    assert (ran.returncode, ran.stderr.count(b"Current letters")) == (0, 1)


@needs_a_full_device
@pytest.mark.parametrize(
    "line",
    [
        "boggle",
        "boggle --help",
        "boggle solve --help",
        "boggle solve ca/ts",
        "boggle check ca/ts dog",
        "boggle score",
        "boggle roll --count 100000",
        "boggle best --budget 10",
        "wbc",
        "wbc -help",
    ],
)
def test_a_failed_write_is_one_line(line):
    with FULL.open("w") as full:
        ran = run(line, stdout=full)
    assert ran.returncode == 2
    assert re.fullmatch(b"error: .*No space left on device\n", ran.stderr)


@needs_a_full_device
@pytest.mark.parametrize(
    ("line", "typed", "status"),
    [
        ("boggle roll --seed 1 --contains ardnas", b"", 0),
        ("boggle rack", b"\ncat\n\nn\n", 0),
        ("boggle score", b"abc/de\nca/ts\n", 2),
    ],
)
def test_a_note_that_cannot_be_written_does_not_lose_the_answer(closed_pipe, line, typed, status):
    usual = run(line, input=typed)
    assert usual.stdout
    assert usual.stderr
    with FULL.open("w") as full:
        for broken in full, closed_pipe:
            ran = run(line, input=typed, stderr=broken)
            assert (ran.returncode, ran.stdout) == (status, usual.stdout)


@posix_only("signals to send")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
@pytest.mark.parametrize(
    ("line", "shown"),
    [("best --seconds 1000", "Best so far"), ("roll --size 200 --max-words 0", "Searching")],
)
def test_a_signal_leaves_the_cursor_in_sight(monkeypatch, name, line, shown):
    ending = signal.Signals[name]
    monkeypatch.setenv("TERM", "xterm")
    with pexpect.spawn(BOGGLE[0], BOGGLE[1:] + line.split(), timeout=120) as program:
        program.expect(shown)
        screen = program.before
        program.kill(ending)
        screen += program.read()
        program.wait()
    assert program.signalstatus == ending
    assert b"\x1b[?25l" not in screen


@pytest.mark.parametrize(
    ("program", "module"), [("boggle", "click"), ("boggle", "numpy"), ("wbc", "click")]
)
def test_ctrl_c_during_an_import_is_quiet(program, module):
    script = f"""if True:
        import signal, sys

        class Interrupter:
            def find_spec(name, *_):
                if name == {module!r}:
                    signal.raise_signal(signal.SIGINT)

        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.meta_path.insert(0, Interrupter)
        from boggle.cli import start
        start.{program}()
    """
    ran = subprocess.run([sys.executable, "-c", script, "roll"], capture_output=True)
    assert (ran.returncode, ran.stdout, ran.stderr) == (130, b"", b"")


@pytest.mark.parametrize("line", ["best --budget 9999", "roll --min-words 50", "score"])
def test_a_thread_that_cannot_start(cli, monkeypatch, line):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    status, _, stderr = cli(*line.split(), "--workers", 2, stdin="ca/ts\n")
    assert status == 2
    assert re.fullmatch("error: cannot .* thread.*\n", stderr)
    assert "--workers 1" in stderr or line == "score"


@pytest.mark.parametrize(
    "line",
    ["solve caf@", "check ca/ts caf@", "rack caf@", "solve ca/ts --add=caf@", "solve -f caf@"],
)
def test_an_argument_that_is_not_utf_8(cli, line):
    status, _, stderr = cli(*line.replace("@", "\udce9").split())
    assert status == 2
    assert stderr.startswith("error: 'caf\\xe9' is not UTF-8 text")


def test_a_raw_byte_is_shown_as_that_byte_in_any_message(cli):
    assert "'caf\\xe9'" in cli("caf\udce9").stderr
    assert "'\\xe9' is not UTF-8" in cli("\udce9", entry=wbc.main).stderr
    assert "'caf\\xe9' is not UTF-8" in cli("rack", stdin=b"\ncaf\xe9\n").stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_the_name_of_a_file_need_not_be_utf_8(cli, tmp_path):
    (tmp_path / "caf\udce9").write_text("cat\n")
    assert (
        cli("solve", "ca/ts", "-d", tmp_path / "caf\udce9", "--format", "words").stdout == "cat\n"
    )


@pytest.mark.parametrize("line", ["boggle --version", "boggle solve ca/ts"])
def test_a_warning_is_one_plain_line(monkeypatch, line):
    monkeypatch.setenv("BOGGLE_KERNEL", "zz")
    ran = run(line)
    assert ran.returncode == 0
    assert re.fullmatch(b"warning: BOGGLE_KERNEL='zz' is ignored.*\n", ran.stderr)
