"""A bot that takes the open square nearest to the food.

snake watch --bot 'cmd:python3 examples/bot.py'
"""

import json
import sys
from typing import Any

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def choose(tick: dict[str, Any]) -> str:
    width, height = tick["size"]
    head_x, head_y = tick["snakes"][tick["you"]]["head"]
    # The territory games have trails, and no bodies or food.
    taken = [square for snake in tick["snakes"] if snake["alive"] for square in snake.get("body", snake.get("trail"))]

    def cost(way: str) -> float:
        x, y = head_x + STEPS[way][0], head_y + STEPS[way][1]
        if tick["wrap"]:
            x, y = x % width, y % height
        is_inside = 0 <= x < width and 0 <= y < height
        if not is_inside or [x, y] in taken or ("maze" in tick and tick["maze"][y][x] == "#"):
            return float("inf")
        return min((abs(x - food_x) + abs(y - food_y) for food_x, food_y in tick["food"]), default=0)

    return min(STEPS, key=cost)


for line in sys.stdin:
    tick = json.loads(line)
    # A game's last line wants no answer. Anything else that you print must go to stderr.
    if tick["outcome"] is None:
        print(choose(tick), flush=True)
