"""The cards round the map: the reader's hand and quest, and all that lies face up."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec.structs import replace

from tablee.games.euthia.display.faces import elite_face, item_face, prize_face, quest_face, request_face
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.ids import QUEST, hand_id
from tablee.games.euthia.display.mates import mates_goods
from tablee.games.euthia.display.wording import cost_text, effects_text, place_name, price_tag, site_name
from tablee.games.euthia.hexes import is_centre
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.base import POSTS
from tablee.games.euthia.rules.decks import on_display
from tablee.games.euthia.rules.deeds import progress
from tablee.games.euthia.rules.land import label_at
from tablee.games.euthia.scenarios.fog import quest_deck
from tablee.games.euthia.state import World
from tablee.games.euthia.vocabulary import CARD_KINDS
from tablee.kit import piles
from tablee.kit.memory import remembered
from tablee.kit.scene import Card, Face, Note, Zone, card_ids
from tablee.kit.words import Words, capital


def zones(game: World, words: Words, reader: int | None) -> Iterator[Zone]:
    """They lie by a hero board, so there is none before the first hero is chosen."""
    if not game.heroes[0].name:
        return
    listed = [
        *(_own_zones(game, words, reader) if reader is not None else ()),
        *(_team_zones(game, words, reader) if reader is not None and game.fellowship else ()),
        *_requests(game, words),
        _zone("elites", words("zone.elites"), "market", "level", _elites(game, words)),
        _zone("reserves", words("zone.reserves"), "market", "chaos", _reserves(game, words)),
        *(_stall(game.pack, words, post, piles.faces(game.decks[post].shown)) for post in POSTS),
    ]
    for seat, hero in enumerate(game.heroes):
        kept = card_ids(f"encounters:{seat}", hero.encounters)
        cards = (Card(id, request_face(game.pack, words, key)) for key, id in kept)
        listed.append(_zone(f"encounters:{seat}", words("zone.encounters"), "pile", "encounter", cards, seat))
    yield from (zone for zone in listed if zone.count)
    yield Zone("stack", words("zone.stack"), "pile", icon("hex", "stack"), len(game.stack))


def _zone(
    id: str,
    title: str,
    layout: Literal["hand", "market", "pile", "row"],
    sign: str,
    cards: Iterable[Card],
    seat: int | None = None,
) -> Zone:
    listed = tuple(cards)
    return Zone(id, title, layout, icon("sign", sign), len(listed), listed, seat)


def _own_zones(game: World, words: Words, seat: int) -> Iterator[Zone]:
    pack, hero = game.pack, game.heroes[seat]
    yield from _quest(game, words, seat, QUEST)
    faces = {
        hand_id(game, card.face): prize_face(pack, words, card.face)
        if game.has_rivals
        else _kind_face(game.pack, words, card.pool)
        for card in sorted(hero.hand, key=lambda card: (card.pool, card.face))
    }
    counts = Counter(hand_id(game, card.face) for card in hero.hand)
    cards = (Card(id, face, badge=f"×{counts[id]}" * (counts[id] > 1)) for id, face in faces.items())
    yield _zone("hand", words("zone.hand"), "hand", "silver", cards, seat)


def _team_zones(game: World, words: Words, reader: int) -> Iterator[Zone]:
    """A team-mate's panel already counts their hand by kind, which is all there is to know of it."""
    for seat in game.seats:
        if seat != reader:
            yield from _quest(game, words, seat, f"{QUEST}:{seat}")
    yield from mates_goods(game, words, reader)


def _quest(game: World, words: Words, seat: int, id: str) -> Iterator[Zone]:
    pack, hero = game.pack, game.heroes[seat]
    if len(hero.quest) == 1:
        key = hero.quest[0].face
        done, least = progress(pack, hero, pack.quests[key].measure), pack.quests[key].least
        card = Card(id, quest_face(pack, words, key, done), badge=f"{min(done, least)}/{least}")
        yield _zone(id, words("zone.quest"), "hand" if game.has_rivals else "row", "quest", [card], seat)


@remembered
def _kind_face(pack: Pack, words: Words, kind: str, text: str = "card", rule: str = "E-58") -> Face:
    note = Note(words(f"zone.{text}.{kind}", n=pack.figures.card_bonus[kind]), rule=rule)
    return Face(capital(words(f"deck.{kind}", n=1)), icon("sign", kind), kind, notes=(note,))


def _requests(game: World, words: Words) -> Iterator[Zone]:
    titles = {"purification": words("zone.purification")}
    for place in filter(is_centre, game.land):
        if label := label_at(game, place):
            deck = quest_deck(label) if game.land[place].site == "tower" else label
            titles[deck] = place_name(game, words, place)
    for deck, title in titles.items():
        shown = card_ids("request", piles.faces(game.decks[deck].shown)) if deck in game.decks else ()
        cards = (Card(id, _bargain(game.pack, words, key)) for key, id in shown)
        yield _zone(deck, title, "market", "encounter", cards)


@remembered
def _bargain(pack: Pack, words: Words, key: str) -> Face:
    """A card in a row shows only its first note, so that one holds both the cost and the reward."""
    face, request = request_face(pack, words, key), pack.requests[key]
    cost, reward = cost_text(pack, words, request.cost), effects_text(pack, words, request.reward)
    return replace(
        face, notes=(Note(words("zone.bargain", cost=cost, reward=reward), rule=face.notes[0].rule),)
    )


def _elites(game: World, words: Words) -> Iterator[Card]:
    for level in game.setup.elites:
        yield from (
            Card(f"elite/{key}", elite_face(game, words, key)) for key in on_display(game, f"elite{level}")
        )


def _reserves(game: World, words: Words) -> Iterator[Card]:
    for kind in () if game.has_rivals else CARD_KINDS:
        n = len(game.reserves.get(kind, ()))
        yield Card(f"reserve/{kind}", _kind_face(game.pack, words, kind, "reserve", "E-80"), badge=f"×{n}")


@remembered
def _stall(pack: Pack, words: Words, post: str, wares: tuple[str, ...]) -> Zone:
    cards = (
        Card(id, item_face(pack, words, key), badge=price_tag(words, pack.items[key].price))
        for key, id in card_ids(post, wares)
    )
    return _zone(post, site_name(words, post), "market", "price", cards)
