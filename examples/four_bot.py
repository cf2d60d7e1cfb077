"""A Four in a Row bot: it wins if it can, blocks if it must, and otherwise plays near the middle.

    plummet four duel 'python3 four_bot.py' 'plummet four bot --level 2'
    plummet four join http://127.0.0.1:3000 -- python3 four_bot.py

Each line of input is the columns played so far, such as 4453, or "start". The answer is a column.
"""

import sys

HEIGHT = 6
MIDDLE_FIRST = [4, 3, 5, 2, 6, 1, 7]


def tokens_of(moves: str) -> dict[tuple[int, int], int]:
    """Maps each filled (column, row) to its side: 0 moves first. Rows count from 0 at the floor."""
    return {
        (int(column), moves[:ply].count(column)): ply % 2 for ply, column in enumerate(moves)
    }


def makes_four(tokens: dict[tuple[int, int], int], column: int, row: int, side: int) -> bool:
    """Whether a token of this side in this cell would be one of four in a row."""
    for across, up in [(1, 0), (0, 1), (1, 1), (1, -1)]:
        length = 1
        for way in (1, -1):
            step = way
            while tokens.get((column + across * step, row + up * step)) == side:
                length += 1
                step += way
        if length >= 4:
            return True
    return False


def choose(moves: str) -> int:
    """Put your own ideas here."""
    tokens, me = tokens_of(moves), len(moves) % 2
    heights = {column: moves.count(str(column)) for column in MIDDLE_FIRST}
    open_columns = [column for column in MIDDLE_FIRST if heights[column] < HEIGHT]
    for side in (me, 1 - me):
        for column in open_columns:
            if makes_four(tokens, column, heights[column], side):
                return column
    # A token here must not let the opponent win on top of it.
    safe = [
        column
        for column in open_columns
        if heights[column] + 1 == HEIGHT
        or not makes_four(tokens, column, heights[column] + 1, 1 - me)
    ]
    return (safe or open_columns)[0]


if __name__ == "__main__":
    for line in sys.stdin:
        print(choose(line.strip().removeprefix("start")), flush=True)
