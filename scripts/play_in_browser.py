"""Plays a round and solves a board in Firefox or WebKit, which the tests' Playwright cannot drive.

    python scripts/play_in_browser.py firefox --driver PATH/TO/geckodriver [--browser PATH]
    xvfb-run python scripts/play_in_browser.py webkit

Debian's firefox-esr and webkit2gtk-driver will do. geckodriver is on conda-forge, as are old
versions of Firefox.
"""

import argparse
import base64
import json
import socket
import subprocess
import sys
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from web_helpers import Served, wait_until

SOFTEN = [(0, 3), (0, 2), (1, 3), (2, 2), (3, 2), (3, 1)]  # on the first board of `Served`
PET = [(3, 3), (3, 2), (2, 2)]
ENTER = "\ue007"


class Browser:
    """As much of WebDriver as a round needs."""

    def __init__(self, port, capabilities):
        self._port, self._root = port, "/session"
        session = self.call("", {"capabilities": {"alwaysMatch": capabilities}})
        self._root += f"/{session['sessionId']}"
        self.name = "{browserName} {browserVersion}".format_map(session["capabilities"])

    def call(self, path, body=None, method="POST"):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=120)
        connection.request(method, self._root + path, None if body is None else json.dumps(body))
        response = connection.getresponse()
        value = json.load(response)["value"]
        if response.status != 200:
            raise RuntimeError(value["message"])
        return value

    def read(self, selector, expression="it.innerText"):
        script = f"const it = document.querySelector(arguments[0]); return it && {expression}"
        return self.call("/execute/sync", {"script": script, "args": [selector]})

    def expect(self, selector, text=""):
        shown = "it.offsetHeight && getComputedStyle(it).visibility == 'visible' && it.textContent"
        wait_until(lambda: isinstance(seen := self.read(selector, shown), str) and text in seen)

    def act(self, selector, action, **body):
        self.expect(selector)
        [element] = self.call("/element", {"using": "css selector", "value": selector}).values()
        self.call(f"/element/{element}/{action}", body)

    def drag(self, cells):
        """Press the mouse on the first of `cells`, and release it on the last."""
        box = self.read("main:not([hidden]) .dice", "it.getBoundingClientRect().toJSON()")
        side = box["width"] / 4
        first, *others = (
            {
                "type": "pointerMove",
                "x": round(box["x"] + (col + 0.5) * side),
                "y": round(box["y"] + (row + 0.5) * side),
            }
            for row, col in cells
        )
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [first, down, *others, up]}
        self.call("/actions", {"actions": [mouse]})

    def photograph(self, folder, name):
        if folder:
            picture = base64.b64decode(self.call("/screenshot", method="GET"))
            (folder / f"{self.name} {name}.png").write_bytes(picture)


def play(browser, served, folder):
    browser.call("/url", {"url": served.host})
    browser.act("#name", "value", text=f"Ann{ENTER}")
    browser.act("#start", "click")
    served.skip_countdown()
    browser.expect("#playing .face", "S")
    wait_until(lambda: browser.read("#playing .tray", "it.offsetWidth") > 250)
    browser.drag(SOFTEN)
    browser.expect("#found", "soften")
    for cell in *PET, PET[-1]:
        browser.drag([cell])
    browser.expect("#found", "pet")
    browser.act("#word", "value", text=f"sun{ENTER}")
    browser.expect("#points", "5")
    browser.photograph(folder, "round")
    served.clock.skip(600)
    browser.expect("#headline", "5 points")
    browser.expect("#meaning", "verb")
    browser.photograph(folder, "results")


def solve(browser, served, folder):
    browser.call("/url", {"url": served.guests + "solver?rules=ruzzle"})
    browser.act("#grid input", "value", text="qats iner dolp much")
    browser.expect("#tally", "321 words")
    browser.expect("#best", "preludio")
    browser.act("#clear", "click")
    browser.call("/refresh", {})
    browser.expect("#best", "Type the letters")
    browser.act("#undo", "click")
    browser.expect("#best", "preludio")
    browser.photograph(folder, "solver")


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("engine", choices=["firefox", "webkit"])
    parser.add_argument("--driver", help="by default geckodriver or WebKitWebDriver")
    parser.add_argument("--browser", default="/usr/bin/firefox-esr", help="which Firefox")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    driver, capabilities = "WebKitWebDriver", {}
    if options.engine == "firefox":
        firefox = {"binary": options.browser, "args": ["--headless"]}
        driver, capabilities = "geckodriver", {"moz:firefoxOptions": firefox}
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    served = Served()
    with subprocess.Popen([options.driver or driver, f"--port={port}"]) as process:
        try:
            wait_until(lambda: is_listening(port))
            browser = Browser(port, capabilities)
            try:
                play(browser, served, options.pictures)
                solve(browser, served, options.pictures)
            finally:
                browser.call("", method="DELETE")
        finally:
            process.terminate()
            served.stop()
    print(f"played a round and solved a board in {browser.name}")


if __name__ == "__main__":
    main()
