"""The small parts that most faces share."""

from collections.abc import Sequence
from itertools import pairwise

from tablee.games.euthia.pack import Pack
from tablee.games.euthia.scenarios.void import PAGES
from tablee.kit.words import Words, capital

NUMERALS = ("", "I", "II", "III", "IV", "V")
"""Of chapters, and of the levels of Ferocity."""


def sentence(text: str) -> str:
    return f"{capital(text)}."


def span(words: Words, least: int, most: int) -> str:
    return str(least) if least == most else words("span.between", least=least, most=most)


def spans(words: Words, limits: Sequence[int]) -> list[str]:
    """The rows of a table whose result changes at each of these values."""
    if not limits:
        return [words("span.last", least=0)]
    between = (span(words, least, above - 1) for least, above in pairwise(limits))
    return [words("span.first", most=limits[0] - 1), *between, words("span.last", least=limits[-1])]


def slashed(values: Sequence[int]) -> str:
    return "/".join(map(str, values))


def band_rows(pack: Pack, words: Words, values: Sequence[int], *, zeros: bool = True) -> str:
    """Such as "1 (≤5), 2 (6–8)"."""
    rows = zip(values, spans(words, pack.figures.band_limits), strict=True)
    return ", ".join(words("goods.row", value=value, span=head) for value, head in rows if value or zeros)


def chapter_numeral(page: str) -> str:
    return NUMERALS[PAGES.index(page) + 1]
