"""The everyday answer: a verb, with a name and a number if need be."""

from functools import cache

from tablee.engine.decisions import Choice, Role


class Pick(Choice, frozen=True, kw_only=True):
    """`ready`, `cast:fireball`, `buy:mage:1`."""

    verb: str
    name: str
    number: int | None


@cache
def pick(verb: str, name: str = "", number: int | None = None, role: Role = "act") -> Pick:
    parts = (verb, name, "" if number is None else str(number))
    return Pick(":".join(filter(None, parts)), role, verb=verb, name=name, number=number)
