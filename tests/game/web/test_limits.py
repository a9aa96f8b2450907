"""Bad requests and bad messages get a clear answer, and disturb no one else."""

import asyncio
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace

import pytest
from web_helpers import PATIENCE, get, wait_until
from websockets import ConnectionClosed, InvalidStatus

from boggle import BoggleError
from boggle.game.party import solver_page
from boggle.game.web import addresses, connection, room
from boggle.game.web.solver_routes import MOST_WAITING

PATHS = "", "solver", "rules", "define", "read", "solve", "unfound", "invitation.svg"


def test_everything_but_the_static_files_needs_a_secret(site, phone):
    root = site.guests.rsplit("/", 2)[0]
    for wrong in f"{root}/x/", f"{root}/{site.addresses.guest_secret[:-1]}/", f"{root}/%C3%A9/":
        assert {get(wrong + path).status for path in PATHS} == {404}
        with pytest.raises(InvalidStatus, match="403"):
            phone(wrong)
    assert {get(site.guests + path, board="ca/ts").status for path in PATHS} == {200}
    assert get(site.guests.rstrip("/")).getheader("Location").startswith(site.guests)


def test_each_party_has_secrets_of_its_own():
    one, other = addresses.Addresses(1), addresses.Addresses(1)
    assert len({one.host_secret, one.guest_secret, other.host_secret, other.guest_secret}) == 4


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "evil.example"},
        {"Host": "127.0.0.1.evil.example"},
        {"Origin": "http://evil.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_another_sites_request_is_refused(site, headers):
    assert get(site.host, headers).status == 403


def test_another_sites_socket_is_refused(served, phone):
    with pytest.raises(InvalidStatus, match="403"):
        phone(served.host, origin="http://evil.example")
    phone(served.host, origin=served.host.rsplit("/", 2)[0])


def test_the_machines_own_addresses_are_hosts_only_on_the_lan(serve):
    header = {"Host": "192.0.2.7:8044"}
    assert get(serve().guests, header).status == 403
    assert get(serve(lan=("192.0.2.7",)).guests, header).status == 200


def test_every_response_has_the_policy(site):
    for url in site.host, site.host + "solve", site.host + "nothing":
        assert get(url).getheader("Content-Security-Policy").startswith("default-src 'self';")


@pytest.mark.parametrize("name", ["../app.py", "..%2Fapp.py", "%2Fetc%2Fpasswd", "%00", "x.js"])
def test_no_request_names_a_file(site, name):
    root = site.guests.rsplit("/", 2)[0]
    assert get(f"{root}/static/party.js").getheader("Content-Type").startswith("text/javascript")
    assert get(f"{root}/static/{name}").status == 404


def test_malformed_messages_are_refused_one_by_one(served, phone):
    ann = phone(served.host, "Ann")
    commands = [
        {"type": []},
        {"type": "dance"},
        {"type": "join", "name": 7},
        {"type": "word", "id": {}, "round": 0, "text": "pet"},
        {"type": "terms", "rows": 9},
        {"type": "terms", "rows": True},
        {"type": "terms", "seconds": -1},
        {"type": "terms", "seconds": 10**300},
        {"type": "terms", "rules": "\ud800"},
        {"type": "terms", "goal": "most"},
        {"type": "terms", "together": 1},
        {"type": "lock"},
        {"type": "add_computer", "level": "god"},
        {"type": "finish"},
    ]
    for message in ["", "{", "null", "[" * 1000, b"\xff", *map(json.dumps, commands)]:
        ann.socket.send(message)
        assert ann.expect("refusal")["text"]
    ann.send("start")
    served.skip_countdown()
    ann.expect("playing")
    odd_words = ["", " ", "\x00", "\ud800", "?", "a" * 900, "<b>"]
    assert {ann.enter(word)[0] for word in odd_words}.isdisjoint("+")
    for path in "pet", [[0]], [[0, 0.5]], [[9, 9]]:
        assert ann.refusal("word", round=1, path=path)
    assert ann.enter("pet") == "+1"


def test_a_large_message_closes_only_its_own_socket(served, phone):
    ann, ben = phone(served.guests, "Ann"), phone(served.guests, "Ben")
    ben.send("join", name="x" * connection.LARGEST_MESSAGE)
    with pytest.raises(ConnectionClosed, match="too big"):
        ben.expect("refusal")
    ann.expect("roster", where=lambda roster: roster["players"][-1]["is_away"])


def test_a_flood_is_told_to_slow_down_and_then_cut_off(served, phone):
    ann, ben = phone(served.guests, "Ann"), phone(served.guests, "Ben")
    with suppress(ConnectionClosed):
        for _ in range(10 * connection.MESSAGES_AT_ONCE):
            ben.send("ping")
    assert ben.expect("refusal")["text"].startswith("Slow down")
    assert ben.expect("goodbye")["text"].startswith("Slow down")
    ann.send("ping")
    ann.expect("clock")


def test_guests_cannot_crowd_out_the_host(served, phone, monkeypatch):
    monkeypatch.setattr(room, "MOST_GUEST_CONNECTIONS", 1)
    phone(served.guests)
    with pytest.raises(ConnectionClosed):
        phone(served.guests)
    phone(served.host, "Ann")


def test_a_connection_too_many_is_closed_until_there_is_room(served, monkeypatch):
    monkeypatch.setattr("boggle.game.web.addresses.MOST_SOCKETS", 2)

    def is_served():
        with suppress(ConnectionError):
            return get(served.guests).status == 200

    place = "127.0.0.1", served.addresses.port
    with socket.create_connection(place), socket.create_connection(place):
        assert not is_served()
    wait_until(is_served)


def test_a_stalled_phone_is_owed_a_bounded_backlog_and_then_dropped():
    async def never(*_):
        await asyncio.Event().wait()

    async def stall():
        stalled = connection.Connection(SimpleNamespace(receive=never, send_text=never), False)
        running = asyncio.create_task(stalled.run(never))
        for number in range(10_000):
            stalled.post(str(number), "counts")
        assert not (await asyncio.wait([running], timeout=0.7))[0]
        for number in range(10_000):
            stalled.post(str(number))
        await asyncio.wait_for(running, PATIENCE)

    asyncio.run(stall())


def test_a_slow_solve_holds_up_no_player_and_a_long_queue_is_turned_away(
    served, phone, monkeypatch
):
    gate, solve = threading.Event(), solver_page.solve
    monkeypatch.setattr(
        solver_page, "solve", lambda *a, **k: gate.wait(PATIENCE) and solve(*a, **k)
    )
    with ThreadPoolExecutor(MOST_WAITING + 1) as pool:
        asked = [
            pool.submit(get, served.guests + "solve", board="ca/ts")
            for _ in range(MOST_WAITING + 1)
        ]
        wait_until(lambda: any(each.done() for each in asked))
        ann = phone(served.host, "Ann")
        ann.send("start")
        served.skip_countdown()
        ann.expect("playing")
        assert ann.enter("pet") == "+1"
        gate.set()
    assert sorted(each.result().status for each in asked) == [200] * MOST_WAITING + [503]


def adapters(monkeypatch, *ips):
    found = [SimpleNamespace(ip=ip, is_IPv4=isinstance(ip, str)) for ip in ips]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=found)])


def test_the_likeliest_address_on_the_lan_comes_first(monkeypatch):
    likeliest_first = "192.168.1.20", "192.168.0.1", "10.0.0.5", "172.17.0.1", "100.64.0.9"
    adapters(monkeypatch, "127.0.0.1", "169.254.3.3", ("fe80::1", 0, 2), *likeliest_first[::-1])
    assert addresses.lan_addresses() == likeliest_first


def test_a_machine_on_no_network_is_told_so(monkeypatch):
    adapters(monkeypatch, "127.0.0.1")
    with pytest.raises(BoggleError, match="no network"):
        addresses.lan_addresses()
