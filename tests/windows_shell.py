"""Stands for a user and their shell on a console of Windows: see terminals.py.

It runs the program that its arguments name. Each line of its input is a JSON list, of a function's
name and its arguments, and it answers with the result.
"""

import ctypes
import json
import msvcrt
import signal
import struct
import subprocess
import sys
from ctypes import byref
from ctypes.wintypes import DWORD, HANDLE

COLUMNS, ROWS = 200, 500
KEY_EVENT = 1
KEY_CODES = {"\r": 0x0D, "\b": 0x08}  # the console's editor goes by these, and not by the character

kernel32 = ctypes.WinDLL("kernel32")


def handle(file):
    return HANDLE(msvcrt.get_osfhandle(file.fileno()))


def screen():
    """The text of the whole console, with line ends as a pseudo-terminal gives them."""
    text = ctypes.create_unicode_buffer(COLUMNS * ROWS)
    kernel32.ReadConsoleOutputCharacterW(handle(display), text, len(text), 0, byref(DWORD()))
    cells = text[:]
    rows = (cells[start : start + COLUMNS] for start in range(0, len(cells), COLUMNS))
    return "".join(row.rstrip() + "\r\n" if row.endswith(" ") else row for row in rows)


def press(keys):
    events = b"".join(
        struct.pack("HiHHHHI", KEY_EVENT, True, 1, KEY_CODES.get(key, 0), 0, ord(key), 0)
        for key in keys
    )
    assert kernel32.WriteConsoleInputW(handle(keyboard), events, len(keys), byref(DWORD()))


def interrupt():
    assert kernel32.GenerateConsoleCtrlEvent(signal.CTRL_C_EVENT, 0)


def status():
    return program.poll()


def next_command():
    return keyboard.read(1024).decode()


if __name__ == "__main__":
    kernel32.SetConsoleCtrlHandler(None, False)  # a suite in the background ignores Ctrl-C
    signal.signal(signal.SIGINT, lambda *_: None)
    with open("CONIN$", "rb", 0) as keyboard, open("CONOUT$", "wb", 0) as display:  # noqa: PTH123
        assert kernel32.SetConsoleScreenBufferSize(handle(display), ROWS << 16 | COLUMNS)
        program = subprocess.Popen(sys.argv[1:], stdin=keyboard, stdout=display, stderr=display)
        try:
            for line in sys.stdin:
                name, *arguments = json.loads(line)
                print(json.dumps(globals()[name](*arguments)), flush=True)
        finally:
            program.kill()
            program.wait()
