"""The time of a call, and the memory of a process."""

import subprocess
import sys
import time


def seconds(function, *arguments, **options):
    started = time.perf_counter()
    function(*arguments, **options)
    return time.perf_counter() - started


def best_times(*calls, rounds=15):
    """The best time of each call. They run in turns, so that all meet the same noise."""
    return list(
        map(min, zip(*([seconds(call) for call in calls] for _ in range(rounds)), strict=True))
    )


def run_quietly(command):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def peak_megabytes(command):
    """Of the largest process that `command` starts. Linux only."""
    # A child's peak starts from its parent's size, so a small Python stands in between.
    script = """if True:
        import resource, subprocess, sys
        subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
        print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
    """
    return int(subprocess.check_output([sys.executable, "-c", script, *command])) / 1024
