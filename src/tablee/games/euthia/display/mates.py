"""What a hero sees of their team-mates: who has played, and the goods that may be asked for (E-83, E-90)."""

from collections import Counter
from collections.abc import Iterator

from tablee.games.euthia.display.belongings.ids import wish_id
from tablee.games.euthia.display.faces import item_face
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.rules.fellowship.transfers import GOLD
from tablee.games.euthia.state import World
from tablee.kit.scene import Card, Face, Note, Zone
from tablee.kit.words import Words


def has_played(game: World, seat: int) -> bool:
    """In the round that a Fellowship is playing."""
    if game.fellowship is None or seat in game.team.waiting:
        return False
    return game.active.seat != seat if game.active else bool(game.team.waiting)


def gold_card(game: World, words: Words, id: str, gold: int) -> Card:
    note = Note(words("zone.gold.text", n=game.pack.figures.transfer_gold), rule="E-90")
    return Card(id, Face(words("zone.gold"), icon("sign", "gold"), "gold", notes=(note,)), badge=str(gold))


def mates_goods(game: World, words: Words, reader: int) -> Iterator[Zone]:
    for seat in (seat for seat in game.seats if seat != reader):
        mate = game.heroes[seat]
        cards = [gold_card(game, words, wish_id(seat, GOLD), mate.gold)] * bool(mate.gold) + [
            Card(wish_id(seat, key), item_face(game.pack, words, key, mate.name), badge=f"×{n}" * (n > 1))
            for key, n in Counter(mate.sack + mate.pouch).items()
        ]
        title = words("zone.goods", seat=seat, n=game.team.transfers)
        yield Zone(f"goods:{seat}", title, "market", icon("do", "ask"), len(cards), tuple(cards))
