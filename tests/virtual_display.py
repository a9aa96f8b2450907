"""An X display of our own, for testing and photographing the peg window."""

import os
import subprocess
from contextlib import contextmanager


@contextmanager
def virtual_display():
    """Runs Xvfb on a free display, and gives that display's name."""
    reader, writer = os.pipe()
    server = subprocess.Popen(
        f"Xvfb -displayfd {writer} -screen 0 1280x900x24 -dpi 96 -nolisten tcp -noreset".split(),
        pass_fds=[writer],
        stderr=subprocess.DEVNULL,
    )
    os.close(writer)
    try:
        with os.fdopen(reader) as pipe:
            number = pipe.readline().strip()  # written once the server is ready
        if not number:
            raise RuntimeError("Xvfb did not start")
        yield f":{number}"
    finally:
        server.terminate()
        server.wait()
