"""Ctrl-C may come between any two instructions, and must always stop our threads."""

import faulthandler
import subprocess
import sys
from itertools import count

import pytest

from boggle import Lexicon, LimitError
from boggle._parallel.workers import Workers

STEPS = 1500  # calls and returns: enough to start the threads, and to take a few results


def interrupt_at(step):
    """A profiler that raises where Python would look for a signal, at the `step`th such place."""
    steps = count()

    def profile(frame, event, argument):
        if event in ("call", "c_return") and next(steps) == step:
            raise KeyboardInterrupt

    return profile


def interrupt_everywhere():
    faulthandler.dump_traceback_later(120, exit=True)
    lexicon = Lexicon(["cat"])

    def work(jobs, profile=None):
        sys.setprofile(profile)
        try:
            return list(Workers(2).run(lambda lexicon, job, poll: job, lexicon, jobs))
        finally:
            sys.setprofile(None)

    assert work(range(20)) == list(range(20))  # which also gets the imports done
    for step in range(STEPS):
        # Within Thread.start, Python may turn it into a failure to start the thread.
        with pytest.raises((KeyboardInterrupt, LimitError)):
            work(range(STEPS), interrupt_at(step))


def test_ctrl_c_at_any_moment_leaves_no_thread_to_wait_for():
    """In a process of its own, as the fault is a hang."""
    ran = subprocess.run([sys.executable, __file__], capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stderr


if __name__ == "__main__":
    interrupt_everywhere()
