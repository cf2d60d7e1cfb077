"""A Block Fall bot: it tries every straight drop, and prefers a low, flat stack with no holes.

    plummet blocks duel 'python3 blocks_bot.py' 'plummet blocks bot'
    plummet blocks join http://127.0.0.1:3000 -- python3 blocks_bot.py

It speaks the bot protocol: one JSON object on each line of input and output.
"""

import json
import sys

WIDTH = 10
# Each piece's cells around its centre, facing north. x grows to the right, and y upwards.
SHAPES = {
    "I": [(-1, 0), (0, 0), (1, 0), (2, 0)],
    "O": [(0, 0), (1, 0), (0, 1), (1, 1)],
    "T": [(-1, 0), (0, 0), (1, 0), (0, 1)],
    "L": [(-1, 0), (0, 0), (1, 0), (1, 1)],
    "J": [(-1, 0), (0, 0), (1, 0), (-1, 1)],
    "S": [(-1, 0), (0, 0), (0, 1), (1, 1)],
    "Z": [(-1, 1), (0, 1), (0, 0), (1, 0)],
}
ORIENTATIONS = ["north", "east", "south", "west"]

# The filled cells, each an (x, y).
Stack = set[tuple[int, int]]


def cells_of(location: dict) -> Stack:
    cells = SHAPES[location["type"]]
    for _ in range(ORIENTATIONS.index(location["orientation"])):
        cells = [(y, -x) for x, y in cells]
    return {(location["x"] + x, location["y"] + y) for x, y in cells}


def heights_of(stack: Stack) -> list[int]:
    heights = [0] * WIDTH
    for x, y in stack:
        heights[x] = max(heights[x], y + 1)
    return heights


def place(stack: Stack, location: dict) -> Stack:
    """The stack once the piece has locked, and full rows have cleared."""
    cells = cells_of(location)
    stack = stack | cells
    full = {y for _, y in cells if all((x, y) in stack for x in range(WIDTH))}
    if not full:
        return stack
    return {(x, y - sum(row < y for row in full)) for x, y in stack if y not in full}


def drops(stack: Stack, piece: str) -> list[dict]:
    """Everywhere that the piece lands when it is turned, moved and dropped."""
    heights, locations = heights_of(stack), []
    for orientation in ORIENTATIONS:
        for x in range(WIDTH):
            location = {"type": piece, "orientation": orientation, "x": x, "y": 0}
            cells = cells_of(location)
            if all(0 <= column < WIDTH for column, _ in cells):
                location["y"] = max(heights[column] - row for column, row in cells)
                locations.append(location)
    return locations


def cost(stack: Stack) -> float:
    """Lower is better. Put your own ideas here."""
    heights = heights_of(stack)
    holes = sum(heights) - len(stack)
    bumps = sum(abs(left - right) for left, right in zip(heights, heights[1:]))
    return sum(heights) + 4 * holes + 0.5 * bumps


def send(message: dict) -> None:
    print(json.dumps(message), flush=True)


def main() -> None:
    stack: Stack = set()
    # The piece in play, and then the previews.
    queue: list[str] = []
    hold = None
    send({"type": "info", "name": "Flat stacker", "version": "1", "author": "", "features": []})
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "rules":
            send({"type": "ready"})
        elif message["type"] == "start":
            rows = enumerate(message["board"])
            stack = {(x, y) for y, row in rows for x, cell in enumerate(row) if cell}
            queue, hold = message["queue"], message["hold"]
        elif message["type"] == "suggest":
            # To suggest the other piece is to use hold. The first move that keys can reach is played.
            pieces = [queue[0], hold] if hold else queue[:2]
            locations = [location for piece in pieces for location in drops(stack, piece)]
            locations.sort(key=lambda location: cost(place(stack, location)))
            moves = [{"location": location, "spin": "none"} for location in locations]
            send({"type": "suggestion", "moves": moves})
        elif message["type"] == "play":
            location = message["move"]["location"]
            stack, in_play = place(stack, location), queue.pop(0)
            if location["type"] != in_play:
                if hold is None:
                    queue.pop(0)
                hold = in_play
        elif message["type"] == "new_piece":
            queue.append(message["piece"])
        elif message["type"] == "quit":
            return


if __name__ == "__main__":
    main()
