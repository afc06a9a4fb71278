"""A starter bot for Botzone's simple protocol. It plays the move that leaves it most steps, less the opponent's.

Try it: amazons match "botzone:python3 bots/starter.py" 2
"""

from collections.abc import Iterator

Square = tuple[int, int]  # Column and row, from 0 at the top left.
Move = tuple[Square, Square, Square]
Board = dict[Square, str]  # Only the taken squares: "B", "W", or "x" for an arrow.

WAYS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def reach(board: Board, start: Square) -> Iterator[Square]:
    for dx, dy in WAYS:
        x, y = start[0] + dx, start[1] + dy
        while 0 <= x < 8 and 0 <= y < 8 and (x, y) not in board:
            yield x, y
            x, y = x + dx, y + dy


def moves(board: Board, side: str) -> Iterator[Move]:
    for origin in [square for square, piece in board.items() if piece == side]:
        left = {square: piece for square, piece in board.items() if square != origin}
        for landing in reach(left, origin):
            for arrow in reach(left, landing):
                yield origin, landing, arrow


def play(board: Board, move: Move) -> Board:
    origin, landing, arrow = move
    after = dict(board)
    after[landing] = after.pop(origin)
    after[arrow] = "x"
    return after


def score(board: Board, side: str) -> int:
    amazons = [(square, 1 if piece == side else -1) for square, piece in board.items() if piece != "x"]
    return sum(sign for square, sign in amazons for _ in reach(board, square))


def main() -> None:
    board: Board = {square: "B" for square in [(0, 2), (2, 0), (5, 0), (7, 2)]}
    board |= {(x, 7 - y): "W" for x, y in board}
    side = "W"
    for _ in range(2 * int(input()) - 1):
        x0, y0, x1, y1, x2, y2 = map(int, input().split())
        if x0 == -1:
            side = "B"
        else:
            board = play(board, ((x0, y0), (x1, y1), (x2, y2)))
    best = max(moves(board, side), key=lambda move: score(play(board, move), side))
    print(*(number for square in best for number in square))


main()
