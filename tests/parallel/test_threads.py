"""Ctrl-C may come between any two instructions, and must always stop our threads."""

import faulthandler
import subprocess
import sys
from itertools import count

import pytest

from boggle import Lexicon
from boggle._parallel.workers import Workers

STEPS = 1500  # calls and returns: enough to hand out some jobs, and to take their results


def jobs_until_ctrl_c(step):
    """Raises where Python would look for a signal, at the `step`th such place."""
    steps = count()

    def profile(frame, event, argument):
        if event in ("call", "c_return") and next(steps) == step:
            raise KeyboardInterrupt

    yield from range(2)  # these start the threads, which Python itself cannot do safely
    sys.setprofile(profile)
    yield from count()


def interrupt_everywhere():
    faulthandler.dump_traceback_later(120, exit=True)
    lexicon = Lexicon(["cat"])
    for step in range(STEPS):
        with pytest.raises(KeyboardInterrupt):
            list(Workers(2).run(lambda lexicon, job, poll: job, lexicon, jobs_until_ctrl_c(step)))


def test_ctrl_c_at_any_moment_leaves_no_thread_to_wait_for():
    """In a process of its own, as the fault is a hang."""
    ran = subprocess.run([sys.executable, __file__], capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stderr


if __name__ == "__main__":
    interrupt_everywhere()
