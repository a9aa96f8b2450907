"""Uses the boggle that is installed beside this Python as a stranger would, in an empty folder."""

import argparse
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import chdir
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

PROGRAMS = Path(sysconfig.get_path("scripts"))


def expect(wanted: str, command: str, stdin: str = "") -> None:
    program, *arguments = command.split()
    ran = subprocess.run(
        [PROGRAMS / program, *arguments], input=stdin, capture_output=True, encoding="utf-8"
    )
    if ran.returncode or wanted not in ran.stdout:
        sys.exit(f"no {wanted!r} from {command}:\n{ran.stdout}{ran.stderr}")


def expect_a_page() -> None:
    command = [PROGRAMS / "boggle", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            page = build_opener(ProxyHandler({})).open(address, timeout=60).read()
        finally:
            server.terminate()
    if b"party.js" not in page:
        sys.exit(f"no game at {address}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--extras", action="store_true", help="try the extras web and gpu too")
    with_extras = parser.parse_args().extras

    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["BOGGLE_DATA_DIR"] = folder
        expect("9 words, 9 points", "boggle solve ca/ts")
        expect("+1", "boggle play --plain --board ca/ts", "cat\n")
        expect("goose", "boggle define geese")
        expect("# of possible words: 312", "wbc")
        if with_extras:
            expect_a_page()
            expect("ca/ts,9,9", "boggle score --device opencl --format csv", "ca/ts\n")
    print(f"boggle in {PROGRAMS} works{', with its extras' * with_extras}")


if __name__ == "__main__":
    main()
