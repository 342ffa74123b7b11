"""The face of a Fellowship card."""

from collections.abc import Iterator

from tablee.games.euthia.display.faces.enemies import tokens_text
from tablee.games.euthia.display.icons import icon, stat
from tablee.games.euthia.display.signs import NUMERALS
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.base import NO_TOKENS
from tablee.games.euthia.pack.fellowship import FellowshipCard
from tablee.games.euthia.tables import FELLOWSHIP
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note, ours
from tablee.kit.words import Words


@remembered
def fellowship_face(pack: Pack, words: Words, key: str) -> Face:
    """Its notes are its effects on a combat."""
    card = pack.fellowship[key]
    face = Face(
        words(f"fellowship.{key}"),
        icon("fellowship", key, pack),
        "scenario",
        words("teamcard.kind", numeral=NUMERALS[int(card.deck.removeprefix("fellowship"))]),
        (stat(words, "transfers", card.transfers, "E-90"),),
        tuple(Note(text, rule="E-85") for text in list(_effects(words, card)) or [words("teamcard.calm")]),
        (
            Note(words("teamcard.transfers", n=card.transfers, gold=pack.figures.transfer_gold), rule="E-90"),
            ours(words, "card", "E-84"),
        ),
    )
    return FELLOWSHIP.dressed(face, pack, words.language, key)


def _effects(words: Words, card: FellowshipCard) -> Iterator[str]:
    if card.tokens != NO_TOKENS:
        yield words("teamcard.tokens", tokens=tokens_text(words, card.tokens))
    if card.monster:
        yield words("teamcard.monster", level=card.monster)
    if card.area:
        yield words("teamcard.area", n=card.area)
