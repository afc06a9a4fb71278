"""Compares the legal moves of random positions with those of pyffish (Fairy-Stockfish).

Usage: cross_check.py PATH_TO_AMAZONS
"""

import random
import subprocess
import sys

import pyffish

POSITIONS = 300


def our_moves(program: str, fen: str) -> set[str]:
    command = [program, "perft", "1", "--divide", "--position", fen]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    moves = (line.split(":")[0].replace("/", "-").split("-") for line in lines[:-1])
    return {f"{origin}{landing},{landing}{arrow}" for origin, landing, arrow in moves}


def random_fen(chance: random.Random) -> str:
    """pyffish plays on 10×10 alone."""
    cells = ["Q"] * chance.randint(1, 6) + ["q"] * chance.randint(1, 6) + ["*"] * chance.randint(0, 85)
    cells += ["."] * (100 - len(cells))
    chance.shuffle(cells)
    board = "/".join("".join(cells[start : start + 10]) for start in range(0, 100, 10))
    for run in range(10, 0, -1):
        board = board.replace("." * run, str(run))
    return f"{board} {chance.choice('wb')} - - 0 1"


def main(program: str) -> int:
    chance, failed = random.Random(1), 0
    for fen in (random_fen(chance) for _ in range(POSITIONS)):
        difference = our_moves(program, fen) ^ set(pyffish.legal_moves("amazons", fen, []))
        if difference:
            print(fen, sorted(difference))
            failed += 1
    print(f"{POSITIONS - failed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
