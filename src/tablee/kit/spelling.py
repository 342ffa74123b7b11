"""Words compared as people type them: in any case, with or without accents, spaces and punctuation."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    return "".join(filter(str.isalnum, plain))


def nearest(text: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    by_fold = {fold(name): name for name in known}
    return next((by_fold[near] for near in get_close_matches(fold(text), by_fold, 1, cutoff)), "")
