"""`boggle serve` under load, on loopback."""

import asyncio
import json
import random
import subprocess
import sys
import threading
import time
from pathlib import Path
from statistics import median, quantiles

import pytest

pytest.importorskip("starlette", reason="the extra web is not installed")

from web_helpers import Phone, get, serve_command, socket_address
from websockets.asyncio.client import connect

import boggle

PLAYERS, WORDS_A_SECOND, SECONDS = 50, 2, 15
ROUNDS, WARM_ROUNDS = 1_000, 300
# The command itself, but for its countdown and its limit on messages, which would add an hour.
HURRIED = """if True:
    from boggle.game.party import party
    from boggle.game.web import connection
    party.COUNTDOWN_SECONDS, connection.MESSAGES_A_SECOND = 0, 10**6
    from boggle.cli.main import main
    main()
"""


async def until(socket, kind):
    while (message := json.loads(await socket.recv()))["type"] != kind:
        pass
    return message


async def play(url, number, everyone_is_in):
    """Enters words on a schedule that no slow answer delays. Returns the times of the answers."""
    chance, sent, waits = random.Random(number), {}, []
    async with connect(socket_address(url), proxy=None) as socket:
        await socket.send(json.dumps({"type": "join", "name": f"Player {number}"}))
        while (await until(socket, "seat"))["number"] is None:
            pass
        await everyone_is_in.wait()
        if number == 0:
            await socket.send(json.dumps({"type": "start"}))
        board = (await until(socket, "playing"))["board"]["text"]
        words = chance.sample(boggle.solve(board).words, WORDS_A_SECOND * SECONDS)

        async def enter_words(start):
            for at, word in enumerate(words):
                await asyncio.sleep(start + at / WORDS_A_SECOND - time.perf_counter())
                sent[at] = time.perf_counter()
                await socket.send(json.dumps({"type": "word", "id": at, "round": 1, "text": word}))

        entering = asyncio.create_task(enter_words(time.perf_counter() + 0.5 + chance.random() / 2))
        for _ in words:
            answer = await until(socket, "answer")
            waits.append(time.perf_counter() - sent[answer["id"]])
        await entering
        await everyone_is_in.wait()
        await socket.send(json.dumps({"type": "done", "round": 1, "is_done": True}))
        standings = (await until(socket, "results"))["standings"]
    (kept,) = (each["words"] for each in standings if each["name"] == f"Player {number}")
    assert sorted(kept) == sorted(words)
    return waits


@pytest.mark.parametrize("solver", ["idle", "at its limit"])
def test_fifty_players(figure, solver):
    async def party(host, guests):
        barrier = asyncio.Barrier(PLAYERS)
        players = (play(guests if n else host, n, barrier) for n in range(PLAYERS))
        return await asyncio.wait_for(asyncio.gather(*players), SECONDS + 60)

    def ask_for_slow_solves():
        while solver != "idle" and not is_over.is_set():
            for blanks in "??/??", "/".join(["??????"] * 6):
                get(guests + "solve", board=blanks, rules="ruzzle")

    is_over = threading.Event()
    with serve_command("--size", 5, "--seed", 1, stderr=subprocess.DEVNULL) as (_, host, guests):
        asker = threading.Thread(target=ask_for_slow_solves)
        asker.start()
        try:
            waits = [1000 * wait for each in asyncio.run(party(host, guests)) for wait in each]
        finally:
            is_over.set()
            asker.join()
    slowest = quantiles(waits, n=100)[-1]
    figure(
        f"{len(waits):,} words, none lost; answered in {median(waits):.1f} ms at the median, "
        f"{slowest:.1f} ms at the 99th percentile"
    )
    assert len(waits) == PLAYERS * WORDS_A_SECOND * SECONDS
    assert slowest < 50


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_memory_over_a_thousand_rounds(figure):
    """Each round has a fresh board, a computer, and a guest who is new to the party."""

    def megabytes():
        status = Path(f"/proc/{process.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) / 1024

    program = sys.executable, "-c", HURRIED
    with serve_command(program=program, stderr=subprocess.DEVNULL) as (process, host, guests):
        ann = Phone(host, "Ann")
        ann.send("add_computer", level="hard")
        for played in range(WARM_ROUNDS + ROUNDS):
            if played == WARM_ROUNDS:
                before = megabytes()
            guest = Phone(guests, "Guest")
            ann.send("start")
            words = boggle.solve(ann.expect("playing")["board"]["text"]).words
            guest.expect("playing")
            for phone, word in zip([ann, guest] * 5, words, strict=False):
                assert phone.enter(word).startswith("+")
            ann.send("finish")
            ann.expect("results")
            ann.heard.clear()
            guest.socket.close()
            ann.send("remove", number=guest.seat["number"])
        after = megabytes()
        ann.socket.close()
    figure(f"{before:.1f} MB after {WARM_ROUNDS} rounds, and {after:.1f} MB after {ROUNDS:,} more")
    assert after - before < 2
