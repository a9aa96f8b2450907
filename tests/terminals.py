"""Runs a program where a person would: on a pseudo-terminal, or on a console of Windows."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pexpect

BOGGLE = [sys.executable, "-m", "boggle"]
WBC = [sys.executable, "-c", "from boggle.cli.start import wbc; wbc()"]
_PATIENCE = 120


def on_terminal(*arguments, program=BOGGLE):
    """The running program, for a `with` statement."""
    kind = _Console if sys.platform == "win32" else _PseudoTerminal
    return closing(kind([*program, *map(str, arguments)], os.environ | {"TERM": "xterm"}))


class _PseudoTerminal:
    def __init__(self, command, environment):
        self._child = pexpect.spawn(
            command[0], command[1:], env=environment, encoding="utf-8", timeout=_PATIENCE
        )

    def expect(self, pattern):
        """Wait until `pattern` is shown, and return the match."""
        self._child.expect(pattern)
        return self._child.match

    def type(self, keys):
        self._child.send(keys)

    def press_ctrl_c(self):
        self._child.sendintr()

    def end_input(self):
        self._child.sendeof()

    def status(self):
        """Wait for the program's end, which must be no crash."""
        assert "Traceback" not in self._child.read()
        return self._child.wait()

    def close(self):
        self._child.close(force=True)


class _Console:
    """The same on Windows, but `expect` searches all that the screen holds, old or new."""

    def __init__(self, command, environment):
        self._shell = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("windows_shell.py"), *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
            creationflags=subprocess.CREATE_NO_WINDOW,  # a console of its own, out of sight
        )

    def ask(self, *request):
        """Call a function of windows_shell.py."""
        self._shell.stdin.write(json.dumps(request).encode() + b"\n")
        self._shell.stdin.flush()
        return json.loads(self._shell.stdout.readline())

    def _wait_for(self, find):
        deadline = time.monotonic() + _PATIENCE
        while (found := find()) is None:
            assert time.monotonic() < deadline, self.ask("screen")
            time.sleep(0.05)
        return found

    def expect(self, pattern):
        return self._wait_for(lambda: re.search(pattern, self.ask("screen"), re.DOTALL))

    def type(self, keys):
        self.ask("press", keys.replace("\n", "\r"))

    def press_ctrl_c(self):
        self.ask("interrupt")

    def end_input(self):
        self.type("\x1a\n")

    def status(self):
        status = self._wait_for(lambda: self.ask("status"))
        assert "Traceback" not in self.ask("screen")
        return status

    def close(self):
        self._shell.communicate(timeout=_PATIENCE)
