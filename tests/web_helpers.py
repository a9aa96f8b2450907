"""A real server on loopback, and players for it: bare sockets, and pages in Chromium."""

import json
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import count, pairwise
from urllib.parse import urlencode, urlsplit

from websockets.sync.client import connect

from boggle import Lexicon
from boggle.game import Settings
from boggle.game.dealer import Dealer
from boggle.game.party.language_menu import LanguageMenu
from boggle.game.party.lobby import PARTY_SECONDS, Lobby
from boggle.game.party.party import COUNTDOWN_SECONDS
from boggle.game.web.addresses import Addresses, listen
from boggle.game.web.room import PartyRoom
from boggle.game.web.server import Server
from boggle.language import language_with_code

PATIENCE = 30  # seconds; a busy machine must not fail a test
SEED = 4
FIRST_BOARD = "seos/nuvf/lytu/enep"  # of that seed
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
DESKTOP = {"viewport": {"width": 1280, "height": 720}, "has_touch": False, "is_mobile": False}
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}


class SkippingClock:
    """The real time, plus whatever has been skipped."""

    skipped = 0

    def __call__(self):
        return time.monotonic() + self.skipped

    def skip(self, seconds):
        self.skipped += seconds


class Served:
    """A server in a thread of this process, so that a test can skip time and read the log."""

    def __init__(
        self,
        lan=(),
        port=0,
        rules="standard",
        seconds=PARTY_SECONDS,
        load=Lexicon.default,
        own_lists_of=lambda code: None,
        **dealing,
    ):
        self.clock, self.log = SkippingClock(), []
        listener = listen(port, lan=False)  # `lan` is only what the pages are told
        self.addresses = Addresses(listener.getsockname()[1], lan)
        self.host, self.guests = self.addresses.for_host(), self.addresses.for_guests("127.0.0.1")
        usual = {"lexicon": Lexicon.default(), "seed": SEED}
        dealer = Dealer(settings=Settings(rules, seconds=seconds), **usual | dealing)
        lobby = Lobby(dealer, languages=LanguageMenu(dealer.lexicon, False, own_lists_of, load))
        self.room = PartyRoom(lobby, self.addresses, self.log.append, self.clock)
        self._server = Server(self.room)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def skip_countdown(self):
        wait_until(lambda: self.room.party.phase in ("countdown", "playing"))
        if self.room.party.phase == "countdown":
            self.clock.skip(COUNTDOWN_SECONDS)

    def stop(self):
        self._server.should_exit = True
        self._thread.join(PATIENCE)


@contextmanager
def serve_command(*arguments, program=(sys.executable, "-m", "boggle"), stderr=subprocess.PIPE):
    """`boggle serve` as a process, with the host's address and the guests'."""
    command = [*program, "serve", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, text=True) as process:
        try:
            host, guests = (process.stdout.readline().split()[-1] for _ in range(2))
            yield process, host, guests
        finally:
            process.kill()


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


def get(url, headers=None, **query):
    """The response, with its `body`. The path goes as it is written, and no redirect is taken."""
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=PATIENCE)
    try:
        connection.request("GET", f"{parts.path}?{urlencode(query)}", headers=headers or {})
        response = connection.getresponse()
        response.body = response.read()
    finally:
        connection.close()
    return response


def socket_address(url, token=""):
    return f"ws{url.removeprefix('http')}socket?token={token}"


class Phone:
    """A player who speaks to the socket directly. `heard` is every message so far."""

    def __init__(self, url, name=None, token="", **options):
        options = {"proxy": None, "max_queue": None, "open_timeout": PATIENCE} | options
        self.socket = connect(socket_address(url, token), **options).__enter__()
        self.heard = []
        self.round = 0
        self.seat = self.expect("seat")
        if name is not None:
            self.send("join", name=name)
            self.seat = self.expect("seat")

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def expect(self, *kinds, where=lambda message: True):
        """The next message of one of `kinds`."""
        deadline = time.monotonic() + PATIENCE
        while True:
            message = json.loads(self.socket.recv(deadline - time.monotonic()))
            self.heard.append(message)
            self.round = message.get("round", self.round)
            if message["type"] in kinds and where(message):
                return message

    def enter(self, word):
        self.send("word", id=len(self.heard), round=self.round, text=word)
        return self.expect("answer", "refusal")["text"]

    def refusal(self, kind, **fields):
        self.send(kind, **fields)
        return self.expect("refusal")["text"]


def join(page, url, name, language="en"):
    say = language_with_code(language).catalogue.say
    page.goto(url)
    page.get_by_label(say("join.name")).fill(name)
    page.get_by_role("button", name=say("join.join")).click()
    page.locator("#join").wait_for(state="hidden")


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def points_on(page, cells):
    """Where on the screen `cells` are. They may be fractions: (0.5, 0.5) is between four tiles."""
    grid = page.locator("main:not([hidden]) .dice")
    box = grid.bounding_box()
    side = grid.locator(".cell").first.bounding_box()["width"]
    return [
        {"x": box["x"] + (col + 0.5) * side, "y": box["y"] + (row + 0.5) * side}
        for row, col in cells
    ]


def swipe(page, cells, lift=True, strides=3):
    """A finger's straight strokes through `cells`, as real touch events, quick on any machine."""
    points = points_on(page, cells)
    screen = page.context.new_cdp_session(page)
    times = count(time.time(), 0.005)

    def touch(kind, *fingers):
        event = {"type": kind, "touchPoints": fingers, "timestamp": next(times)}
        screen.send("Input.dispatchTouchEvent", event)

    touch("touchStart", points[0])
    for start, end in pairwise(points):
        for stride in range(1, strides + 1):
            share = stride / strides
            touch("touchMove", {a: start[a] + (end[a] - start[a]) * share for a in "xy"})
    if lift:
        touch("touchEnd")
    return lambda: touch("touchEnd")
