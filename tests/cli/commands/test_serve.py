import re
import signal
import socket
import sys
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import pytest

pytest.importorskip("starlette", reason="the extra web is not installed")

import gc
import json

import segno
from systems import posix_only
from terminals import on_terminal
from web_helpers import PATIENCE, Phone, get, serve_command, wait_until

from boggle.game import deal
from boggle.game.web import addresses, server


@posix_only("signals to send")
def test_a_party_from_its_addresses_to_ctrl_c(tmp_path):
    (tmp_path / "words.txt").write_text("cat\ndog\ntac\n")
    options = ["--size", "3x4", "--seconds", 45, "--rules", "big", "-d", tmp_path / "words.txt"]
    with serve_command(*options, "--min-length", 3, "--exclude", "tac") as (process, host, guests):
        assert urlsplit(host).hostname == "127.0.0.1"
        assert b'"word_count":1,' in get(guests + "solve", board="ca/ts", rules="big").body
        ann, ben = Phone(host, "Ann"), Phone(guests, "Ben")
        assert [phone.heard[0]["is_host"] for phone in (ann, ben)] == [True, False]
        terms = {"size": [3, 4], "seconds": 45, "rules": "big", "cancel_shared": True}
        assert ben.expect("roster")["terms"] == terms | {"goal": "all", "together": False}
        process.send_signal(signal.SIGINT)
        for phone in ann, ben:
            assert "ended" in phone.expect("goodbye")["text"]
        assert process.wait(PATIENCE) == 130
        assert process.stderr.read() == "Ann has joined.\nBen has joined.\n"


def test_ctrl_c_on_a_terminal_ends_the_party():
    with on_terminal("serve", "--port", 0) as program:
        ann = Phone(program.expect(r"Host: +(\S+)\s")[1], "Ann")
        program.expect("Ann has joined.")
        program.press_ctrl_c()
        assert "ended" in ann.expect("goodbye")["text"]
        assert program.status() == 130


@posix_only("limit on open files")
@pytest.mark.parametrize(("limit", "has_room"), [("-S -n 96", True), ("-n 96", False)])
def test_a_low_limit_on_open_files_is_raised_or_else_kept_to(limit, has_room):
    def is_served():
        with suppress(ConnectionError):
            return get(guests).status == 200
        return False

    program = "sh", "-c", f'ulimit {limit} && exec "$@"', "sh", sys.executable, "-m", "boggle"
    with serve_command(program=program) as (process, _, guests):
        with ExitStack() as idle:
            for _ in range(110):
                idle.enter_context(socket.create_connection(("127.0.0.1", urlsplit(guests).port)))
            assert is_served() is has_room
        wait_until(is_served)
        process.send_signal(signal.SIGINT)
        assert (process.wait(PATIENCE), process.stderr.read()) == (130, "")


@pytest.fixture
def bound(monkeypatch):
    """Where the command asks to listen. It gets loopback whatever it asks, and serves no one."""
    asked, create_server = [], socket.create_server

    def on_loopback(address):
        asked.append(address[0])
        return create_server(("127.0.0.1", 0))

    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr(server.Server, "run", lambda self, sockets: None)
    for module, tuning in (gc, "freeze"), (gc, "set_threshold"), (sys, "setswitchinterval"):
        monkeypatch.setattr(module, tuning, lambda *_: None)  # this process is the tests' own
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ("192.0.2.7", "198.51.100.1"))
    return asked


def test_it_listens_on_loopback_unless_asked(cli, bound):
    assert "--lan" in cli("serve").stdout
    assert bound == ["127.0.0.1"]


def test_lan_prints_a_code_of_the_guests_address(cli, bound):
    printed = cli("serve", "--lan").stdout
    guests = re.search(r"Guests: (http://192\.0\.2\.7:.*)", printed)[1]
    assert bound == ["0.0.0.0"]
    assert guests.replace("192.0.2.7", "198.51.100.1") in printed
    lines = re.findall(r"^[█▀▄ ]+$", printed, re.MULTILINE)
    dark = [[sign not in light for sign in line] for line in lines for light in ("█▀", "█▄")]
    assert [row[2:-2] for row in dark[2:-3]] == list(map(list, segno.make_qr(guests).matrix))


def test_the_options_of_dealing_reach_the_party():
    expected = deal(dice="big", seed=8, family=True).board
    assert expected != deal(dice="big", seed=8).board
    with serve_command("--family", "--seed", 8, "--dice", "big", "--fold-accents") as (_, host, _):
        assert json.loads(get(host + "solve", board="mè/re").body)["board"]["text"] == "me/re"
        ann = Phone(host, "Ann")
        ann.send("start")
        assert ann.expect("playing")["board"]["text"] == expected.compact


@pytest.mark.parametrize(
    ("options", "has_note"), [("", True), ("--fold-accents", False), ("--language=fr", False)]
)
def test_an_accented_list_gets_a_note(tmp_path, options, has_note):
    (tmp_path / "mots.txt").write_text("mère\nélève\nforêt\n", "utf-8")
    with serve_command("-d", tmp_path / "mots.txt", *options.split()) as (process, _, _):
        process.kill()
        assert ("rich in accents" in process.stderr.read()) == has_note


def test_a_port_in_use(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, stdout, stderr = cli("serve", "--port", port)
    assert (status, stdout) == (2, "")
    assert re.fullmatch(f"error: port {port} is in use.*--port 0.*\n", stderr)


def test_a_port_that_is_forbidden(cli, monkeypatch):
    def refuse(address):
        raise OSError(10013, f"Access is denied (while attempting to bind on address {address})")

    monkeypatch.setattr(socket, "create_server", refuse)
    assert "port 8044 cannot be opened (Access is denied): choose" in cli("serve").stderr


def test_without_the_extra_it_says_how_to_get_it(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    outcome = cli("serve")
    assert outcome.status == 2
    assert 'pip install ".[web]"' in outcome.stderr


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--size 9", "1 to 8 rows"),
        ("--rules chess", "no rules called"),
        ("--dice nowhere", "no dice set"),
        ("--dice -", "name a file"),
        ("-d nowhere.txt", "nowhere.txt"),
    ],
)
def test_bad_options_are_refused_before_it_listens(cli, bound, options, reason):
    outcome = cli("serve", *options.split())
    assert (outcome.status, bound) == (2, [])
    assert reason in outcome.stderr
