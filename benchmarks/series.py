"""Plays many games side by side, and prints tables of them."""

from collections.abc import Callable, Sequence
from multiprocessing import Pool
from typing import TypeVar

from rich.console import Console
from rich.progress import track

G = TypeVar("G")
R = TypeVar("R")


def play_all(play: Callable[[G], R], games: Sequence[G], processes: int) -> dict[G, R]:
    with Pool(processes) as pool:
        played = track(pool.imap(play, games, 5), "Playing", len(games), console=Console(stderr=True))
        return dict(zip(games, played, strict=True))


def markdown(title: str, rows: Sequence[Sequence[str]]) -> str:
    """The first row is the heading."""
    heading, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join(["", title, "", heading, "|" + "---|" * len(rows[0]), *body])
