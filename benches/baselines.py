"""Times the program beside two plain baselines, in one run, on a Unix system with nothing else to do.

Usage: baselines.py PATH_TO_AMAZONS PLAIN_TABLE PLAIN_PERFT

`PLAIN_TABLE 5 5` solves the paper board with one word for each set of arrows and waiting amazon, and no symmetry.
`PLAIN_PERFT FEN DEPTH` counts moves by walking an array. Neither is part of this project.
"""

import os
import shlex
import statistics
import subprocess
import sys
import time

STANDARD = "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w"
# Five arrows that cut nothing off need the largest table that `solve` ever builds on this board.
SLOWEST_PAPER = "*3q/2*2/1*3/3*1/Q3* b"


def measure(command: list[str], runs: int) -> tuple[float, float]:
    """The median seconds and the peak megabytes."""
    times, peak = [], 0.0
    for _ in range(runs):
        started = time.perf_counter()
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        if status != 0:
            sys.exit(f"{shlex.join(command)} failed")
        times.append(time.perf_counter() - started)
        peak = max(peak, usage.ru_maxrss * 1024 / 1e6)
    return statistics.median(times), peak


def main(program: str, plain_table: str, plain_perft: str) -> None:
    table, _ = measure([plain_table, "5", "5"], 1)
    perft, _ = measure([plain_perft, STANDARD, "3"], 1)
    print(f"plain table {table:.1f} s, plain perft {perft:.1f} s")
    for line, baseline, runs in [
        ("table 5x5 --threads 1", table, 5),
        ("table 5x5 --threads 2", table, 5),
        ("solve --all", table, 5),
        (f"solve --all '{SLOWEST_PAPER}'", table, 5),
        ("perft 3 --board standard --threads 1", perft, 3),
        ("puzzles --count 10 --seed 1 --json", table, 3),
        ("puzzles --count 100 --seed 1 --json", table, 1),
        *((f"solve --board {size} --amazons 4", table, 1) for size in ["4x4", "5x4", "4x5", "4x6", "5x5"]),
    ]:
        seconds, megabytes = measure([program, *shlex.split(line)], runs)
        print(f"{line:48} {seconds:8.3f} s {megabytes:5.0f} MB {baseline / seconds:8.1f} times as fast", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
