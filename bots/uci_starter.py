"""A starter bot for UCI, on any board. It plays the move that leaves it most steps, less the opponent's.

Try it: amazons match "uci:python3 bots/uci_starter.py" 2 --board standard
"""

import re
import sys
from collections.abc import Iterator

Square = tuple[int, int]  # Column and row, from 0 at a1.
Move = tuple[Square, Square, Square]  # The amazon, its landing square and its arrow.

STANDARD = "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3"
DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


class Position:
    def __init__(self, fen_board: str, turn: str) -> None:
        """A FEN has the rows from the top: Q is White, q is Black, * is an arrow, and a number is free squares."""
        rows = [re.sub(r"\d+", lambda run: "." * int(run[0]), row) for row in reversed(fen_board.split("/"))]
        self.cells = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
        self.mover = "Q" if turn == "w" else "q"

    def amazons(self, piece: str) -> list[Square]:
        return [square for square, cell in self.cells.items() if cell == piece]

    def reach(self, start: Square, vacated: Square | None = None) -> Iterator[Square]:
        for right, up in DIRECTIONS:
            square = (start[0] + right, start[1] + up)
            while self.cells.get(square) == "." or square == vacated:
                yield square
                square = (square[0] + right, square[1] + up)

    def moves(self) -> list[Move]:
        steps = [(origin, landing) for origin in self.amazons(self.mover) for landing in self.reach(origin)]
        return [(origin, landing, arrow) for origin, landing in steps for arrow in self.reach(landing, origin)]

    def play(self, move: Move) -> None:
        self.cells.update(zip(move, [".", self.mover, "*"]))
        self.mover = self.mover.swapcase()

    def score(self, move: Move) -> int:
        """How good a move is for the side that makes it. This is the place to begin improving."""
        cells, mover = self.cells.copy(), self.mover
        self.play(move)
        own, other = (sum(len(list(self.reach(at))) for at in self.amazons(piece)) for piece in (mover, self.mover))
        self.cells, self.mover = cells, mover
        return own - other


def read_position(words: list[str]) -> Position:
    """The words are `startpos` or `fen BOARD TURN …`, and then perhaps `moves d1d7,d7g7 …`."""
    position = Position(STANDARD, "w") if words[0] == "startpos" else Position(words[1], words[2])
    for word in (word for word in words if "," in word):
        origin, landing, _, arrow = ((ord(x) - ord("a"), int(y) - 1) for x, y in re.findall(r"(\w)(\d+)", word))
        position.play((origin, landing, arrow))
    return position


def write_move(move: Move) -> str:
    origin, landing, arrow = (f"{chr(ord('a') + x)}{y + 1}" for x, y in move)
    return f"{origin}{landing},{landing}{arrow}"


def main() -> None:
    position = Position(STANDARD, "w")
    for line in sys.stdin:
        match line.split():
            case ["uci"]:
                print("id name Python starter\nuciok", flush=True)
            case ["isready"]:
                print("readyok", flush=True)
            case ["position", *words]:
                position = read_position(words)
            case ["go", *_limits]:
                best = max(position.moves(), key=position.score, default=None)
                print("bestmove", write_move(best) if best else "(none)", flush=True)
            case ["quit"]:
                return


main()
