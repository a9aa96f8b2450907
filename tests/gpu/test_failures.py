"""Whatever goes wrong with a device, the user gets one line, and never a wrong result."""

import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest
import workloads

from boggle import BoggleError, score_boards
from boggle.generate import best_boards

each_command = pytest.mark.parametrize(
    "command", [("score", "--summary"), ("best", "--size", 3, "--budget", 100)], ids=lambda c: c[0]
)


def failure(cli, command, device="opencl"):
    status, stdout, stderr = cli(*command, "--device", device, stdin="ca/ts\n" * 9)
    assert (status, stdout, stderr.count("\n")) == (2, "", 1)
    return stderr


@pytest.fixture
def unopened(runtime, monkeypatch):
    """What the test opens or loses does not outlast it."""
    opened = {}
    monkeypatch.setattr("boggle._core.gpu.runtime._opened", opened)
    return opened


@each_command
def test_no_extra(command):
    script = "import sys; sys.modules['pyopencl'] = None; from boggle.cli.main import main; main()"
    arguments = [sys.executable, "-c", script, *map(str, command), "--device", "gpu"]
    ran = subprocess.run(arguments, input="", capture_output=True, text=True)
    assert (ran.returncode, ran.stdout, ran.stderr.count("\n")) == (2, "", 1)
    assert 'pip install ".[gpu]"' in ran.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only there can drivers be hidden this way")
def test_no_driver(runtime, tmp_path):
    ran = subprocess.run(
        [sys.executable, "-m", "boggle", "score", "--device", "opencl"],
        env={**os.environ, "OCL_ICD_VENDORS": str(tmp_path), "OCL_ICD_FILENAMES": ""},
        input="",
        capture_output=True,
        text=True,
    )
    assert (ran.returncode, ran.stdout, ran.stderr.count("\n")) == (2, "", 1)
    assert "no OpenCL driver" in ran.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only there do these variables name folders")
def test_an_unusable_cache_folder_does_not_matter(runtime, tmp_path):
    (tmp_path / "file").touch()
    folders = {"XDG_CACHE_HOME": tmp_path / "file" / "cache", "POCL_CACHE_DIR": tmp_path / "pocl"}
    environment = {name: os.environ[name] for name in os.environ if name != "PYOPENCL_NO_CACHE"}
    ran = subprocess.run(
        [sys.executable, "-m", "boggle", "score", "--device", "opencl"],
        env=environment | folders,
        input="ca/ts",
        capture_output=True,
        text=True,
    )
    assert (ran.returncode, ran.stderr) == (0, "")
    assert int(ran.stdout.split()[1]) == score_boards(["ca/ts"])[0]


@each_command
def test_no_such_device(cli, command, runtime):
    assert "no device opencl:99: choose opencl:0" in failure(cli, command, "opencl:99")
    assert "no device called 'cuda'" in failure(cli, command, "cuda")


def test_a_kernel_that_does_not_build(cli, unopened, monkeypatch):
    monkeypatch.setattr("boggle._core.gpu.runtime.SOURCES", ("anneal.cl",))
    message = failure(cli, ["score"])
    assert "the kernel does not build for opencl:" in message
    assert "Tally" in message  # the compiler's own first complaint


@each_command
def test_a_device_that_is_lost_midway(cli, command, runtime, unopened, launches, monkeypatch):
    import pyopencl as cl

    def enqueue(queue, *arguments):
        if len(launches) < 2:
            return real(queue, *arguments)
        lost = cl.UserEvent(queue.context)
        lost.set_status(cl.status_code.OUT_OF_RESOURCES)
        return lost

    real, unopened[runtime.device.label] = cl.enqueue_nd_range_kernel, runtime
    monkeypatch.setattr(cl, "enqueue_nd_range_kernel", enqueue)
    runtime.limits = runtime.limits._replace(buffer_bytes=64 if "score" in command else 400)
    assert f"the device {runtime.device} failed (" in failure(cli, command)
    assert not unopened  # so the next call starts afresh


@each_command
def test_a_device_that_miscounts(cli, command, runtime, monkeypatch):
    from boggle._core.gpu.runtime import Lane

    def result(lane):
        output = real(lane)
        output[:: 16 if "score" in command else 80] ^= 1  # the low byte of each score
        return output

    real = Lane.result
    monkeypatch.setattr(Lane, "result", result)
    assert "gave a wrong score" in failure(cli, command)


def test_the_device_still_works_after_ctrl_c(runtime, launches):
    def interrupt(status):
        if launches:
            raise KeyboardInterrupt

    for _ in range(3):  # more often than it has lanes to lose
        launches.clear()
        with pytest.raises(KeyboardInterrupt):
            best_boards(3, seconds=1000, device="opencl", progress=interrupt)
    boards = workloads.rolled(4, 9)
    assert score_boards(boards, device="opencl").tolist() == score_boards(boards).tolist()


@pytest.mark.skipif(sys.platform != "linux", reason="only there is forking usual")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_worker_does_not_hang(runtime):
    with (
        ProcessPoolExecutor(1, get_context("fork")) as pool,
        pytest.raises(BoggleError, match="spawn"),
    ):
        score_boards(["ca/ts"], executor=pool, device="opencl")
