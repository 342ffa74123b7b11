"""A bot that lets a test act in the middle of a run, and patience."""

import time
from pathlib import Path

WAITING_BOT = """
import os, random, time
from pathlib import Path

HERE = Path(__file__).parent

class Waiting:
    '''Plays at random. While a file `hold` exists, it stops in every game but the first few.'''

    def __init__(self):
        print("Noise")
        if (HERE / "hold").exists():
            (HERE / f"game-{random.Random().random()}").touch()
            if len(list(HERE.glob("game-*"))) > 4:
                (HERE / f"held-{os.getpid()}").touch()
                while (HERE / "hold").exists():
                    time.sleep(0.02)

    def choose(self, match, seat):
        return random.choice(match.decisions[0].choices).id
"""
SIMULATE = "simulate homm3/neutrals --games 12 --seed 1 --json --bots waiting.py:Waiting"


def until(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.02)
    return result


def held_workers(count):
    """Waits until that many are stopped in a game, and gives their process ids."""
    until(lambda: len(list(Path().glob("held-*"))) >= count)
    return [int(path.name.removeprefix("held-")) for path in Path().glob("held-*")]
