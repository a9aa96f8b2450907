"""Drives the real window, on a display of its own, or on the desktop of Windows."""

import gc
import os
import re
import shutil
import subprocess
import sys
import threading
import time

import pytest
from virtual_display import virtual_display

from boggle.puzzles.pegs import Solver

tk = pytest.importorskip("tkinter", reason="Tk is absent", exc_type=ImportError)
peg_window = pytest.importorskip("boggle.puzzles.pegs.window")


class Desk:
    """A window, with what a user can see of it and do to it."""

    def __init__(self, display, solver, start):
        self.root = tk.Tk(screenName=display)
        self.errors = []
        self.root.report_callback_exception = lambda *error: self.errors.append(error)
        self.window = peg_window.PegWindow(self.root, solver, start)
        self.root.wait_visibility()
        self.root.focus_force()
        self.root.update()

    def hurry(self):
        """Make the window's timers run a hundred times as fast."""
        after = self.root.after
        self.root.after = lambda ms, *call: after(ms // 100 + 1, *call)

    def wait_until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline
            self.root.update()
            time.sleep(0.001)

    def click(self, widget, x=5, y=5):
        for event in "<Enter>", "<Button-1>", "<ButtonRelease-1>":
            widget.event_generate(event, x=round(x), y=round(y))

    def click_hole(self, hole):
        self.click(self.window.board, *self.window.board.centres()[hole])

    def press(self, button):
        self.click(self.window.buttons[button])

    def listing(self):
        return self.window.text.get("1.0", "end")

    def status(self):
        return self.window.status["text"]

    def marked_line(self):
        return self.window.text.get("current.first", "current.last").strip()

    def pegs(self):
        board = self.window.board
        return {int(board.itemcget(item, "text")) for item in board.find_withtag("peg")}


@pytest.fixture(scope="session")
def display():
    if sys.platform == "win32":
        yield ":0"  # to Tk, the one desktop
    elif shutil.which("Xvfb"):
        # Tk never hangs up on a display, and ends the process if it finds one gone.
        with virtual_display() as name:
            yield name
    else:
        pytest.skip("Xvfb is absent")


@pytest.fixture
def open_window(display):
    desks = []

    def open_window(solver=None, start=None):
        desks.append(Desk(display, solver or Solver(), start))
        if not isinstance(solver, HeldSolver):
            last = f"Start {(solver or Solver()).holes[-1]}:"
            desks[-1].wait_until(lambda: last in desks[-1].listing())
        return desks[-1]

    yield open_window
    for desk in desks:
        desk.window.close()
        assert desk.errors == []
        vars(desk).clear()
    gc.collect()  # Tcl aborts if it is some other thread that frees an interpreter


class HeldSolver(Solver):
    """Solves a start only when the test lets it."""

    def __init__(self):
        super().__init__()
        self.permits = threading.Semaphore(0)

    def solve(self, start):
        self.permits.acquire(timeout=30)
        return super().solve(start)


def test_the_text_box_lists_every_start(open_window):
    paragraphs = open_window().listing().strip().split("\n\n")
    assert len(paragraphs) == 15
    for start, paragraph in enumerate(paragraphs):
        heading, *lines = paragraph.splitlines()
        assert heading.startswith(f"Start {start}: 13 jumps")
        jumps = [tuple(map(int, line.split()[1::2])) for line in lines]
        assert jumps == Solver().solve(start)


def test_the_window_answers_while_starts_are_being_solved(open_window):
    solver = HeldSolver()
    desk = open_window(solver)
    desk.click_hole(1)
    desk.press("Play")
    assert (desk.status(), desk.listing()) == ("Start 1: solving...", "\n")
    assert desk.pegs() == set(range(15)) - {1}

    solver.permits.release(2)
    desk.wait_until(lambda: "Start 1:" in desk.listing())
    assert "Start 2:" not in desk.listing()
    desk.press("Next")
    solver.permits.release(13)
    desk.wait_until(lambda: "Start 14:" in desk.listing())
    assert desk.status().startswith("Start 1, jump 1 of 13")


def test_stepping_both_ways(open_window):
    desk = open_window()
    desk.click_hole(12)
    seen = [set(range(15)) - {12}]
    assert desk.pegs() == seen[0]
    for number, (source, over, target) in enumerate(Solver().solve(12), 1):
        desk.press("Next")
        seen.append(seen[-1] - {source, over} | {target})
        assert desk.pegs() == seen[-1]
        assert desk.marked_line() == f"{number}. {source} over {over} to {target}"
        assert desk.window.text.bbox("current.first")  # it is in view
    desk.press("Next")
    for pegs in reversed(seen):
        assert desk.pegs() == pegs
        desk.press("Back")
    assert desk.pegs() == seen[0]


def test_play_runs_to_the_end_and_starts_over(open_window):
    desk = open_window()
    desk.hurry()
    desk.press("Play")
    assert desk.window.buttons["Play"]["text"] == "Pause"
    desk.wait_until(lambda: desk.window.buttons["Play"]["text"] == "Play")
    assert len(desk.pegs()) == 1
    desk.press("Play")
    assert len(desk.pegs()) == 14


@pytest.mark.parametrize(
    ("stop", "pegs"),
    [
        (lambda desk: desk.press("Play"), 13),
        (lambda desk: desk.press("Next"), 12),
        (lambda desk: desk.click_hole(3), 14),
    ],
)
def test_any_control_pauses(open_window, stop, pegs):
    desk = open_window()
    desk.hurry()
    desk.press("Play")
    stop(desk)
    waited = []
    desk.root.after(5000, waited.append, True)
    desk.wait_until(lambda: waited)
    assert len(desk.pegs()) == pegs
    assert desk.window.buttons["Play"]["text"] == "Play"


def test_keys(open_window):
    desk = open_window(start=14)
    for key, status in [
        ("<Down>", "Start 0:"),
        ("<End>", "Start 0, jump 13"),
        ("<Left>", "Start 0, jump 12"),
        ("<Home>", "Start 0:"),
        ("<Right>", "Start 0, jump 1 "),
        ("<Up>", "Start 14:"),
        ("<space>", "Start 14, jump 1 "),
    ]:
        desk.root.event_generate(key)
        assert desk.status().startswith(status)


def test_a_start_without_a_solution(open_window):
    desk = open_window(Solver(4, finish=1))
    assert re.fullmatch("Start 0: no solution.*hole 1", desk.status())
    assert all(button.instate(["disabled"]) for button in desk.window.buttons.values())
    assert desk.window.board.find_withtag("finish")
    desk.click_hole(2)
    desk.press("Last")
    assert desk.pegs() == {1}


def test_clicks_find_the_holes_after_a_resize(open_window):
    desk = open_window()
    usual_width = desk.window.board.winfo_width()
    desk.root.geometry("1200x800")  # or all that a smaller desktop allows
    desk.wait_until(lambda: desk.window.board.winfo_width() > usual_width + 50)
    desk.click_hole(9)
    desk.click(desk.window.board, 2, 2)  # no hole is there
    assert desk.status().startswith("Start 9:")


@pytest.mark.parametrize(
    ("ending", "status"),
    [("root.tk.eval(root.protocol('WM_DELETE_WINDOW'))", 0), ("raise_signal(SIGINT)", 130)],
)
def test_the_command_ends_quietly(display, ending, status):
    script = f"""
import tkinter
from signal import SIGINT, raise_signal
from boggle.cli.main import main

def mainloop(root):
    root.after(100, lambda: {ending})
    root.tk.mainloop()

tkinter.Tk.mainloop = mainloop
main()
"""
    done = subprocess.run(
        [sys.executable, "-c", script, "pegs", "--gui", "--side", "7"],
        env=os.environ | {"DISPLAY": display},
        capture_output=True,
        timeout=60,
    )
    assert (done.returncode, done.stdout, done.stderr) == (status, b"", b"")
