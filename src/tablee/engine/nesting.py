"""How deep JSON from outside may nest. It is checked before parsing, which would run out of stack."""

MOST_LEVELS = 64

_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_ALL_ELSE = bytes(set(range(256)) - set(b'"[]{}'))


def is_too_deep(json: bytes) -> bool:
    """Brackets that are never closed count too."""
    marks = json.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_AS_SQUARE, _ALL_ELSE)
    brackets = b"".join(marks.split(b'"')[::2])
    for room in range(MOST_LEVELS, -1, -1):
        if brackets.count(b"[") <= room:
            return False
        # Each round peels the innermost level.
        brackets = brackets.replace(b"[]", b"")
    return True
