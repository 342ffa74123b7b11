"""The faces of Adventure cards."""

from collections.abc import Iterator
from itertools import zip_longest

from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.reward_text import reward_footnotes, reward_notes, reward_text
from tablee.games.homm3.display.signs import own_print, provenance
from tablee.games.homm3.pack import AdventureCard, Pack, Row
from tablee.games.homm3.tables import ADVENTURES
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note
from tablee.kit.words import Words, capital, signed


@remembered
def adventure_face(pack: Pack, words: Words, card_id: str) -> Face:
    """A combat's notes are its basic reward, then its levels in order."""
    card = pack.adventures[card_id]
    return Face(
        title=words(f"adventure.{card_id}"),
        icon=icon("adventure", card_id, pack),
        kind=card.type,
        subtitle=words(f"kind.adventure.{card.type}"),
        notes=(*_notes(words, card), *ADVENTURES.own_notes(pack, words.language, card_id)),
        footnotes=tuple(_footnotes(pack, words, card_id, card)),
    )


def _notes(words: Words, card: AdventureCard) -> Iterator[Note]:
    if card.reward:
        yield from reward_notes(words, card.reward, words("face.basic_reward") if card.levels else "")
    for level in card.levels:
        yield Note(capital(reward_text(words, level)), words("face.fight_level", n=level.least))
    for row, following in zip_longest(card.rows, card.rows[1:]):
        title = words(f"face.by_{card.by}", span=_span(words, card, row, following))
        yield Note(capital(reward_text(words, row)), title)
    if card.replays:
        yield Note(words("face.replays", n=card.replays))
    if not card.can_save:
        yield Note(words("face.cannot_save"))


def _span(words: Words, card: AdventureCard, row: Row, following: Row | None) -> str:
    """The dice, levels or counts for which a row holds."""
    figure = signed if card.by == "die" else str
    if following is None and card.by != "die":
        return words("face.span_open", first=row.least)
    if following and following.least > row.least + 1:
        return words("face.span", first=figure(row.least), last=figure(following.least - 1))
    return figure(row.least)


def _footnotes(pack: Pack, words: Words, card_id: str, card: AdventureCard) -> Iterator[Note]:
    if card.levels:
        yield Note(words("foot.fight"), rule="H-70")
    if card.by:
        yield Note(words(f"foot.by_{card.by}"), rule="H-69")
    yield from own_print(pack, words, ADVENTURES, card_id)
    yield from reward_footnotes(pack, words, filter(None, (card.reward, *card.levels, *card.rows)))
    yield Note(words("foot.copies", n=card.copies))
    yield provenance(pack, words, ADVENTURES, card_id)
