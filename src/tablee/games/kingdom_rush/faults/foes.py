"""Faults of the cards that the team meets: hordes, bosses, Lilith's deck and twists."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from tablee.games.kingdom_rush.backs import HORDE_BACKS, portal_level
from tablee.games.kingdom_rush.layout import CELL_NAMES, cell_names, layout
from tablee.games.kingdom_rush.pack import INSTANT_TWISTS, SIDE, HordeCard, Pack
from tablee.games.kingdom_rush.tables import HORDE_SIGNS, LIFE_SIGNS
from tablee.kit.content import Fault, Sign, fault

OTHER_BACKS = ("ghost", "empty", "twist", "boss", "escort", "final")
WITH_AN_AMOUNT = ("mend", "gift", "strain")


def foe_faults(pack: Pack) -> Iterator[Fault]:
    has_ghosts = any(card.back == "ghost" for card in pack.hordes.values())
    for id, card in pack.hordes.items():
        yield from _horde(id, card)
        if "G" in card.cells and not has_ghosts:
            yield fault("hordes", id, "cells", "no_ghosts")
    for id, life in pack.lives.items():
        yield from _grid("lives", id, life.cells, LIFE_SIGNS)
    yield from _bosses(pack)
    yield from _story(pack)
    # A card that is drawn is known by its id alone.
    seen: set[str] = set(pack.hordes) | set(pack.twists)
    yield from (fault("twists", id, "", "shared_id") for id in pack.twists if id in pack.hordes)
    for table in ("bosses", "lives"):
        yield from (fault(table, id, "", "shared_id") for id in pack.rows(table) if id in seen)


def _grid(table: str, id: str, cells: str, palette: Sequence[Sign]) -> Iterator[Fault]:
    allowed = [each.sign for each in palette]
    if [len(row) for row in cells.split("/")] != [SIDE] * SIDE:
        yield fault(table, id, "cells", "grid", n=SIDE)
    elif odd := [
        each for each in zip(CELL_NAMES, cells.replace("/", ""), strict=True) if each[1] not in allowed
    ]:
        yield from (
            fault(table, id, ("cells", at), "sign", at=at, sign=sign, known=" ".join(allowed))
            for at, sign in odd
        )
    elif not layout(cells).enemies:
        yield fault(table, id, "cells", "nothing_to_cover")


def _horde(id: str, card: HordeCard) -> Iterator[Fault]:
    if card.back == "empty":
        if card.cells:
            yield fault("hordes", id, "cells", "not_empty")
        return
    level = portal_level(card.back)
    if not (level or card.back in HORDE_BACKS or card.back == "ghost"):
        yield fault("hordes", id, "back", "back", back=card.back)
    if found := list(_grid("hordes", id, card.cells, HORDE_SIGNS)):
        yield from found
        return
    if re.findall("[0-9]", card.cells) != ([str(level)] if level else []):
        yield fault("hordes", id, "cells", "portal_level" if level else "not_a_portal", back=card.back)
    signs = dict(zip(CELL_NAMES, card.cells.replace("/", ""), strict=True))
    whole = cell_names(sum(layout(card.cells).large))
    if strays := [at for at, sign in signs.items() if sign == "L" and at not in whole]:
        yield fault("hordes", id, ("cells", strays[0]), "large")
    if card.cells.count("T") != len(card.terrains):
        yield fault("hordes", id, "terrains", "terrains", cells=card.cells.count("T"), n=len(card.terrains))
    blank = {at for at, sign in signs.items() if sign == "."}
    for at in card.reinforcements.split():
        if at not in blank:
            yield fault("hordes", id, ("reinforcements", at), "reinforcement", at=at)
        blank.discard(at)


def _bosses(pack: Pack) -> Iterator[Fault]:
    holders = Counter(life for boss in pack.bosses.values() for life in boss.lives)
    in_the_storm = Counter(boss.figure for boss in pack.bosses.values() if boss.back)
    walkers = {card.boss for card in pack.boss_actions.values() if "step" in card.effects}
    with_decks = {card.boss for card in pack.boss_actions.values()}
    for id, boss in pack.bosses.items():
        if id in OTHER_BACKS or id in HORDE_BACKS or portal_level(id):
            yield fault("bosses", id, "", "shared_id")
        for rank, life in enumerate(boss.lives):
            if holders[life] > 1:
                yield fault("bosses", id, ("lives", rank), "used_twice", id=life)
        if boss.back and in_the_storm[boss.figure] > 1:
            yield fault("bosses", id, "figure", "same_figure", id=boss.figure)
        walks = id in walkers if id in with_decks else "step" in boss.routine
        if (boss.back or id == "blackburn") and not walks:
            yield fault("bosses", id, "routine", "never_walks")


def _story(pack: Pack) -> Iterator[Fault]:
    for id, card in pack.escort_actions.items():
        if card.amount != 1 and card.effect not in WITH_AN_AMOUNT:
            yield fault("escort_actions", id, "amount", "no_amount", effects=WITH_AN_AMOUNT)
    finals = sum(card.effect == "final" for card in pack.escort_actions.values())
    if finals != 1 or len(pack.escort_actions) == 1:
        yield fault("escort_actions", "", "effect", "escort_deck")
    for id, twist in pack.twists.items():
        if (twist.effect == "forced_pass") != (twist.towers is not None):
            yield fault("twists", id, "towers", "twist_towers")
        if twist.cancel_price is not None and twist.effect in INSTANT_TWISTS:
            yield fault("twists", id, "cancel_price", "no_cancel")
