"""The time of a call, and the memory of a process."""

import subprocess
import sys
import time

MOST_SECONDS = 30  # a call that has had this long sits out the other rounds


def seconds(function, *arguments, **options):
    started = time.perf_counter()
    function(*arguments, **options)
    return time.perf_counter() - started


def best_times(*calls, rounds=15):
    """The best time of each call. They run in turns, so that all meet the same noise."""
    times = [[] for _ in calls]
    for _ in range(rounds):
        for call, so_far in zip(calls, times, strict=True):
            if sum(so_far) < MOST_SECONDS:
                so_far.append(seconds(call))
    return [min(each) for each in times]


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
