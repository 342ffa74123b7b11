"""Changes a save's JSON as someone with an editor might, knowing nothing of its types."""

from collections import defaultdict
from copy import deepcopy

NUMBERS = (-(2**63), -1000, -1, 0, 1, 2, 3, 4, 7, 64, 99, 999, 10**6, 2**31, 2**63, 10**30)
TEXTS = ("", "nothing", "0", "{oops}", "<b>", "a\0b", "__class__", "é" * 5000)
STRANGERS = (None, True, 1.5, 0, "", [], {}, [[]], [None], {"step": 0})


def places(holder, path=()):
    """Each value below, as what holds it and its key there, by the field names that lead to it."""
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        named = (*path, key) if isinstance(key, str) and key.replace("_", "").isalpha() else (*path, "*")
        yield named[-3:], holder, key
        if isinstance(value, dict | list):
            yield from places(value, named)


def tamper(part, random):
    """Changes one thing below `part`, and tells what. A rare field is as likely as a common one."""
    alike = defaultdict(list)
    for path, holder, key in places(part):
        alike[path].append((holder, key))
    if not alike:
        return "nothing"
    path = random.choice(list(alike))
    holder, key = random.choice(alike[path])
    old = holder[key]
    if random.random() < 0.05:
        del holder[key]
        return f"{'.'.join(path)}[{key}] removed"
    pool = alike[path] if random.random() < 0.7 else alike[random.choice(list(alike))]
    other = random.choice([each[at] for each, at in pool])
    holder[key] = deepcopy(_changed(old, other, random))
    return f"{'.'.join(path)}[{key}]: {old!r:.60} -> {holder[key]!r:.60}"


def _changed(old, other, random):
    """Mostly of the same type, since any other is refused at once."""
    if random.random() < 0.05:
        return random.choice(STRANGERS)
    if other != old and (old is None or (type(other) is type(old) and random.random() < 0.4)):
        return other
    match old:
        case bool():
            return not old
        case int():
            return random.choice((old - 1, old + 1, random.choice(NUMBERS), random.choice(NUMBERS)))
        case str():
            return random.choice((old[:-1], *TEXTS))
        case [*_] if old:
            at = random.randrange(len(old))
            return random.choice(([], old[:at] + old[at + 1 :], [*old, old[at]], old[::-1], old * 3))
        case []:
            return [random.choice((other, random.choice(NUMBERS), random.choice(TEXTS)))]
        case {**fields} if fields:
            gone, name = random.choice(list(fields)), random.choice(("99", "-1", *TEXTS[:2]))
            rest = {key: value for key, value in fields.items() if key != gone}
            return random.choice(({}, rest, rest | {name: old[gone]}, old | {name: old[gone]}))
    return random.choice((random.choice(NUMBERS), random.choice(TEXTS), {"99": other}))
