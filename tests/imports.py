"""Tells what a program imports, which is most of its time to start."""

import subprocess
import sys


def modules_imported(entry_module, *arguments):
    """The modules loaded by the time that `entry_module.main()` has run with these arguments."""
    script = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr));"
        f"from {entry_module} import main; main()"
    )
    command = [sys.executable, "-c", script, *arguments]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stderr.split())
