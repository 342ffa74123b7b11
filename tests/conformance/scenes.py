"""What the client relies on in a scene and in a log line."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product

import msgspec

from tablee import Match
from tablee.games import box_of
from tablee.kit.box import Box
from tablee.kit.reference import load_reference
from tablee.kit.scene import Action, Card, Country, Party, Scene
from tablee.kit.words import Language
from tests.conformance.laws import texts_in

SEAT_NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")


@cache
def listed_icons(box: Box) -> set[str]:
    return set(texts_in(tomllib.loads((box.folder / "icons.toml").read_text(encoding="utf-8"))))


@cache
def rule_numbers(box: Box) -> set[str]:
    return {rule.number for chapter in load_reference(box.folder, "en").chapters for rule in chapter.rules}


def check_scene(match: Match, seat: int | None, language: Language) -> None:
    box, view = box_of(match.scenario), match.view(seat)
    scene = box.scene(view, box.words(language, SEAT_NAMES, view.state.pack))
    _check_citations(box, scene)
    assert scene.prompt or match.outcome is not None
    assert (scene.result is None) == (match.outcome is None)

    offered = {choice.id for choice in view.decision.choices} if view.decision else set()
    assert {choice for action in scene.actions for choice in _first_choices(action)} == offered

    cells = {cell.id for board in scene.boards for cell in board.cells}
    things = Counter(_ids_in(scene))
    assert [each for each, count in things.items() if count > 1] == [], "Things share an id"
    for board in scene.boards:
        assert {piece.cell for piece in (*board.pieces, *board.trays)} <= cells
        assert {cell for road in board.roads for cell in road.cells} <= cells
        assert {cell for feature in board.features for cell in feature.cells} <= cells
        assert {cell for edge in board.edges for cell in edge.cells} <= cells
    if scene.agenda:
        assert {meter.cell for meter in scene.agenda.meters if meter.cell} <= cells
    if scene.duel:
        assert {hero.id for hero in scene.duel.party} <= things.keys()
    gestures = {action.picks for action in scene.actions} - {(id,) for id in _goods_in(scene)}
    for action in scene.actions:
        assert action.label
        assert set(action.picks) <= things.keys()
        assert {*action.path, *action.cover} <= cells
        assert action.party is None or any(_groups(action.party)), (
            f"{action.label}: nobody can be counted out"
        )
        beginnings = {action.picks[:length] for length in range(1, len(action.picks))}
        assert not beginnings & gestures, f"{action.picks} cannot be clicked: a shorter gesture fires first"


def check_log(match: Match, seat: int | None, language: Language, start: int = 0) -> None:
    box, view = box_of(match.scenario), match.view(seat)
    words = box.words(language, SEAT_NAMES, view.state.pack)
    lines = [box.narrate(event, view, words) for event in match.log(seat)[start:]]
    assert all(line.text and line.rule for line in lines)
    _check_citations(box, lines)


def _first_choices(action: Action) -> Iterable[str]:
    if action.choices:
        return action.choices[:1]
    return _groups(action.party) if action.party else action.fitting.places


def _groups(party: Party) -> Iterator[str]:
    """Every choice that the client can count out."""
    for counts in product(*(range(squad.count, -1, -1) for squad in party.squads)):
        group = [(squad, count) for squad, count in zip(party.squads, counts, strict=True) if count]
        if party.least <= sum(count for squad, count in group if not squad.escorted) <= party.most:
            yield "with:" + ",".join(f"{squad.key}={count}" for squad, count in group)


def _card_ids(cards: Iterable[Card]) -> Iterator[str]:
    for card in cards:
        yield card.id
        yield from _card_ids(socket.card for socket in card.sockets if socket.card)


def _goods_in(scene: Scene) -> Iterator[str]:
    for inventory in scene.inventories:
        berths = [berth for rack in inventory.racks for berth in rack.berths]
        yield from (berth.id for berth in berths)
        yield from _card_ids((*inventory.tokens, *(berth.card for berth in berths if berth.card)))
    if scene.shop:
        yield from _card_ids(card for stall in scene.shop.stalls for card in stall.cards)


def _country_ids(country: Country) -> Iterator[str]:
    for town in country.towns:
        yield town.id
        yield from (thing.id for thing in (*town.tokens, *town.buildings, *town.units, *town.services))
    if encounter := country.encounter:
        yield from (option.id for option in encounter.options)
        for pairing in encounter.odds.pairings if encounter.odds else ():
            yield from (attempt.id for attempt in pairing.attempts)


def _ids_in(scene: Scene) -> Iterator[str]:
    for board in scene.boards:
        yield from (thing.id for thing in (*board.cells, *board.features, *board.pieces, *board.trays))
    yield from (panel.id for panel in scene.panels if panel.id)
    for zone in scene.zones:
        yield from _card_ids(zone.cards)
    yield from _goods_in(scene)
    if scene.country:
        yield from _country_ids(scene.country)
    yield from (holder.id for holder in (*scene.inventories, scene.shop) if holder and holder.id)
    for moment in (scene.focus, scene.duel):
        yield from (die.id for die in (moment.dice if moment else ()))
    yield from (enemy.id for enemy in (scene.duel.row if scene.duel else ()))


def _check_citations(box: Box, value: object) -> None:
    # Searching the JSON is many times quicker than walking the structs.
    text = msgspec.json.encode(value).decode()
    assert set(re.findall(r'"icon":"(?!photo:)([^"]+)"', text)) - listed_icons(box) == set()
    assert set(re.findall(r'"(?:prompt_)?rule":"([^"]+)"', text)) - rule_numbers(box) == set()
    assert re.findall(r"\{\w+", text) == [], "A placeholder was left unfilled"
