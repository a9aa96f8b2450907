"""Work in other processes: a process pool, and a Dask cluster on the loopback address."""

import multiprocessing
import os
import re
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest

import boggle
from boggle import BoggleError, Lexicon, batch, count_words, score_boards
from boggle._parallel.workers import Workers, available_cores, resolve_workers
from boggle.generate import best_boards, roll_array
from boggle.generate.search import best, runs

BOARDS = roll_array(6000, seed=1)
SEARCH = {"top": 5, "budget": 60_000, "seed": 1}
LOOPBACK = {
    "threads_per_worker": 1,
    "host": "127.0.0.1",
    "dashboard_address": None,
    "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},  # its plain HTTP routes
}


@pytest.fixture
def words(monkeypatch):
    """A lexicon that no worker has seen, and chunks so small that there are many."""
    monkeypatch.setattr(batch, "EXECUTOR_CELLS", 2000)
    return Lexicon(word for word in Lexicon.default().common() if len(word) < 6)


class CountingPool(ProcessPoolExecutor):
    def __init__(self, size, **options):
        super().__init__(size, multiprocessing.get_context("spawn"), **options)
        self.jobs = self.uploads = 0

    def submit(self, function, *arguments):
        self.jobs += 1
        self.uploads += arguments[-1] is not None
        return super().submit(function, *arguments)


def test_a_lexicon_travels_to_a_worker_once_for_all_calls(words):
    with CountingPool(1) as pool:
        scores = score_boards(BOARDS, words, executor=pool)
        found = best_boards(4, words, executor=pool, **SEARCH)
    assert np.array_equal(scores, score_boards(BOARDS, words))
    assert found == best_boards(4, words, **SEARCH)
    assert (pool.uploads, pool.jobs > 50) == (1, True)


def test_workers_that_are_replaced_get_the_lexicon_too(words):
    with CountingPool(2, max_tasks_per_child=25) as pool:
        scores = score_boards(BOARDS, words, executor=pool)
    assert np.array_equal(scores, score_boards(BOARDS, words))
    assert pool.uploads >= 2


@pytest.fixture(scope="module")
def client():
    dask, distributed = map(pytest.importorskip, ["dask", "distributed"])
    with (
        # A cluster gives up a killed worker that is not back in time, as on a busy machine.
        dask.config.set({"distributed.deploy.lost-worker-timeout": "10 minutes"}),
        distributed.LocalCluster(n_workers=2, **LOOPBACK) as cluster,
        distributed.Client(cluster, set_as_default=False) as client,
    ):
        yield client


def test_dask_gives_the_local_results_and_is_sent_the_lexicon_once(client, words, monkeypatch):
    expected = score_boards(BOARDS, words), best_boards(4, words, **SEARCH)
    pickled, reduce = [], Lexicon.__reduce__
    monkeypatch.setattr(Lexicon, "__reduce__", lambda self: pickled.append(self) or reduce(self))
    assert np.array_equal(score_boards(BOARDS, words, executor=client.get_executor()), expected[0])
    assert len(pickled) == 1
    assert best_boards(4, words, executor=client.get_executor(), **SEARCH) == expected[1]


def test_dask_counts_words_as_threads_do(client, words):
    counts = count_words(BOARDS, words, executor=client.get_executor())
    assert list(counts.items()) == list(count_words(BOARDS, words).items()) != []


def test_the_commands_take_a_scheduler(client, cli):
    boards = cli("roll", "-n", 60_000).stdout + "th,e/r,s\nabc\n"
    there = "--scheduler", client.scheduler.address
    assert cli("score", *there, stdin=boards) == cli("score", stdin=boards)
    search = "best", "--budget", 9000, "--seed", 1, "--top", 3
    assert cli(*search, *there)[:2] == cli(*search)[:2]


def kill_a_worker(client):
    client.wait_for_workers(2, timeout=300)
    os.kill(min(client.run(os.getpid).values()), 9)


def test_a_worker_lost_while_scoring_changes_nothing(client, words):
    def boards():
        yield from BOARDS[:600]
        kill_a_worker(client)
        yield from BOARDS[600:1200]

    scores = score_boards(boards(), words, executor=client.get_executor())
    assert np.array_equal(scores, score_boards(BOARDS[:1200], words))


def test_a_worker_lost_while_searching_changes_nothing(client, words):
    lost_at = []

    def progress(status):
        if status.boards and not lost_at:
            lost_at.append(status.boards_tried)
            kill_a_worker(client)

    found = best_boards(4, words, executor=client.get_executor(), progress=progress, **SEARCH)
    assert found == best_boards(4, words, **SEARCH)
    assert lost_at[0] < SEARCH["budget"]


@contextmanager
def extra_worker(client, folder, package):
    """A worker named "odd", which finds `package` as the text of boggle/__init__.py."""
    (folder / "boggle").mkdir()
    (folder / "boggle/__init__.py").write_text(package)
    command = [sys.executable, "-m", "distributed.cli.dask_worker", client.scheduler.address]
    command += ["--no-nanny", "--no-dashboard", "--name", "odd", "--nthreads", "1"]
    command += ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0"]
    client.wait_for_workers(2, timeout=300)
    usual = set(client.nthreads())
    environment = {**os.environ, "PYTHONPATH": str(folder)}
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            client.wait_for_workers(3, timeout=120)
            [address] = set(client.nthreads()) - usual
            yield address
            client.retire_workers([address])  # a scheduler may be minutes in noticing a kill
        finally:
            process.kill()
    while address in client.nthreads():
        time.sleep(0.01)


@pytest.mark.parametrize(
    ("package", "fault"),
    [
        ("raise ModuleNotFoundError('no boggle')", "cannot import boggle (no boggle)"),
        ("__version__ = '0.9'", "has boggle 0.9"),
        (f"__version__ = {boggle.__version__!r}", "cannot import boggle (No module named"),
    ],
    ids=["absent", "another release", "broken"],
)
def test_a_worker_without_this_release_is_named(client, cli, words, tmp_path, package, fault):
    running = Workers(4, client.get_executor(pure=False))  # as if made before the worker joined
    chunks = [batch.grouped([boggle.Board("ca/ts")], [0])] * 1000
    task = partial(batch.tally_chunk, boggle.RULES["standard"], None)
    with extra_worker(client, tmp_path, package) as address:
        message = f"the worker at {address} {fault}"
        for command in "score", "best":
            status, stdout, stderr = cli(command, "--scheduler", client.scheduler.address)
            assert (status, stdout, stderr.count("\n")) == (2, "", 1)
            assert message in stderr
        with pytest.raises(BoggleError, match=re.escape(message)):
            list(running.run(task, words, chunks))
        assert address in client.nthreads()
        others = client.get_executor(workers=list(set(client.nthreads()) - {address}))
        assert score_boards(["ca/ts"], executor=others) == score_boards(["ca/ts"])


def test_a_worker_refuses_a_job_of_another_release(client, words, monkeypatch):
    running = Workers(1, client.get_executor(pure=False))  # as if made before the worker joined
    task = partial(batch.tally_chunk, boggle.RULES["standard"], None)
    message = f"has boggle {boggle.__version__}.*install boggle 0.9"
    monkeypatch.setattr(boggle, "__version__", "0.9")
    with pytest.raises(BoggleError, match=message):
        list(running.run(task, words, [batch.grouped([boggle.Board("ca/ts")], [0])]))


def test_the_wait_for_a_first_worker_is_told_and_not_counted(cli, monkeypatch):
    distributed = pytest.importorskip("distributed")
    jump = 0
    clocks = SimpleNamespace(**vars(time) | {"monotonic": lambda: time.monotonic() + jump})
    for module in best, runs:  # Dask, whose scheduler runs in this process, keeps the true time
        monkeypatch.setattr(module, "time", clocks)
    search = "best", "--seconds", 600, "--target", 2000, "--seed", 1, "--format", "csv"
    with distributed.LocalCluster(n_workers=0, **LOOPBACK) as cluster:

        def join_an_hour_later():
            nonlocal jump
            while not cluster.scheduler.tasks:
                time.sleep(0.01)
            jump = 3600
            cluster.scale(1)

        threading.Thread(target=join_an_hour_later, daemon=True).start()
        status, stdout, stderr = cli(*search, "--scheduler", cluster.scheduler_address)
    assert (status, stdout) == (0, cli(*search).stdout)  # the target takes more than one run
    waiting, tried = stderr.splitlines()
    assert "waiting" in waiting
    assert float(re.search(r"([\d.]+) s$", tried)[1]) < 600


def test_a_client_is_not_an_executor(client):
    with pytest.raises(BoggleError, match=r"pass client\.get_executor\(\)"):
        score_boards(BOARDS, executor=client)


def test_a_scheduler_that_is_not_there(cli, monkeypatch):
    connect = pytest.importorskip("distributed").Client

    def connect_impatiently(address, timeout, **options):
        return connect(address, timeout=timeout / 50, **options)

    monkeypatch.setattr("distributed.Client", connect_impatiently)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        status, _, stderr = cli("best", "--scheduler", f"127.0.0.1:{deaf.getsockname()[1]}")
    assert (status, stderr.count("\n")) == (2, 1)
    assert "cannot reach a scheduler" in stderr


@pytest.mark.parametrize(("address", "message"), [("127.0.0.1:0", "needs Dask"), (" ", "is empty")])
def test_without_dask_or_an_address(cli, monkeypatch, address, message):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, stderr = cli("score", "--scheduler", address)
    assert status == 2
    assert message in stderr


def test_ready_results_come_before_more_jobs_go_out(words):
    class AtOnce(Executor):
        def submit(self, function, *arguments):
            future = Future()
            future.set_result(function(*arguments))
            return future

    jobs = iter(range(100))
    results = Workers(100_000, AtOnce()).run(lambda lexicon, job, poll: job, words, jobs)
    assert (next(results), next(jobs)) == (0, 1)


def test_threads_are_limited_by_the_cores():
    assert resolve_workers(100_000).size == 2 * available_cores()
