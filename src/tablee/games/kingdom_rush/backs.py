"""What a card's back says: a wave and a colour (`1Y`), a portal's level (`P2`), or its kind (K-53)."""

import re

COLOURS = {"G": "green", "Y": "yellow", "R": "red"}
WAVES = range(8)
HORDE_BACKS = tuple(f"{wave}{letter}" for letter in COLOURS for wave in WAVES)
_PORTAL = re.compile(r"P([1-4])[a-z0-9_]*")


def portal_level(back: str) -> int:
    """0 if it is no portal's. A suffix, as in `P2a`, keeps a portal for the stack that names it."""
    return int(found[1]) if (found := _PORTAL.fullmatch(back)) else 0


def read_back(back: str) -> tuple[str, str]:
    """Its kind, and the wave, portal level or group that it shows, if any."""
    if level := portal_level(back):
        return "portal", str(level)
    if len(back) == 1:
        return "group", back
    return (COLOURS[back[1]], back[0]) if back in HORDE_BACKS else (back, "")
