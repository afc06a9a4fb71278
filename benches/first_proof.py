"""Reports from which move on finished games are proven, at one second a position on one thread.

The first program plays ten games on each large preset. Then every program proves the same games.
"""

import argparse
import json
import os
import statistics
import subprocess
from collections import defaultdict
from pathlib import Path
from typing import Any

BOARDS = {"botzone": "2q2q2/8/q6q/8/8/Q6Q/8/2Q2Q2 b", "standard": "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w"}


def run(program: str, arguments: str, text: str = "") -> list[dict[str, Any]]:
    output = subprocess.run([program, *arguments.split(), "--json"], input=text, capture_output=True, text=True, check=True)
    return [json.loads(line) for line in output.stdout.splitlines()]


def first_proven(program: str, start: str, moves: list[str]) -> int:
    """The fewest moves after which this position and all later ones are proven."""
    for count in range(len(moves) - 1, -1, -1):
        if run(program, "solve - --time 1 --threads 1", "\n".join([start, *moves[:count]]))[0]["winner"] is None:
            return count + 1
    return 0


def games_by_kind(program: str, published: Path | None) -> dict[tuple[str, int], list[tuple[str, list[str]]]]:
    """The starts and the moves, by their source and the side of their board."""
    games = defaultdict(list)
    for board, start in BOARDS.items():
        for game in run(program, f"match best best --board {board} --nodes 30000 --games 20 --seed 1 -o {os.devnull}")[:-1]:
            # Both games of a pair are the same game here.
            if game["game"] % 2:
                games["own", start.count("/") + 1].append((start, game["moves"]))
    for line in published.read_text(encoding="utf-8").splitlines()[1:] if published else []:
        _, start, result, moves = line.split("\t")
        if result != "*" and start.count("/") + 1 in (8, 10):
            games["published", start.count("/") + 1].append((start, moves.split()))
    return games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="+", help="builds of amazons")
    parser.add_argument("--published", type=Path, help="more games, with tabs between source, start FEN, result and moves")
    given = parser.parse_args()

    for (source, side), group in games_by_kind(given.programs[0], given.published).items():
        length = statistics.median(len(moves) for _, moves in group)
        print(f"{source} {side}×{side}, {len(group)} games of median length {length}, are proven after move:")
        for program in given.programs:
            firsts = [first_proven(program, *game) for game in group]
            middle = f"median {statistics.median(firsts)}, mean {statistics.mean(firsts):.1f}"
            print(f"  {middle}, range {min(firsts)}–{max(firsts)}: {program}", flush=True)


if __name__ == "__main__":
    main()
