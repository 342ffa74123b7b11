"""A client's side of the WebSocket's patches."""

from copy import deepcopy
from functools import reduce
from operator import getitem


def patched(body, patches):
    body = deepcopy(body)
    apply(body, patches)
    return body


def apply(body, patches):
    for patch in patches:
        *way, last = patch["path"]
        parent = reduce(getitem, way, body)
        match patch["type"]:
            case "put":
                parent[last] = patch["value"]
            case "drop":
                del parent[last]
            case "splice":
                parent[last][patch["start"] : patch["end"]] = patch["items"]
