"""The log line that names an ability as it takes effect."""

from tablee.games.homm3.state import Heroes, UnitId


def announce(game: Heroes, unit: UnitId, ability: str) -> None:
    game.emit("ability", "H-18", unit=unit, ability=ability)
