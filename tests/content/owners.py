"""Edits for the tests of one game's faults."""

from functools import reduce

from tests.content.mutations import built, plain

REMOVED = object()


def edited(contents, changes, pack=None):
    """Each change is a path between dots, where `#` marks a position, and its new value."""
    data = plain(pack or contents.builtin())
    for path, value in changes.items():
        *keys, last = (int(key[1:]) if key.startswith("#") else key for key in path.split("."))
        holder = reduce(lambda holder, key: holder[key], keys, data)
        holder[last] = value
        if value is REMOVED:
            del holder[last]
    return built(contents, data)


def complaints(contents, pack):
    """Each fault as `table.row.field: words`."""
    return [
        f"{'.'.join(map(str, filter(lambda part: part != '', (each.table, each.row, *each.place))))}: "
        + contents.explain(pack, "en", each)
        for each in contents.faults(pack)
        if contents.explain(pack, "fr", each)
    ]
