"""A whole scene of an Adventure's rounds."""

from collections.abc import Iterable

from tablee.engine.match import View
from tablee.games.homm3.choices import picks_of
from tablee.games.homm3.display.adventure.encounter import ODDS_QUESTIONS, encounter
from tablee.games.homm3.display.adventure.fights import fight_actions
from tablee.games.homm3.display.adventure.offers import CARD_QUESTIONS, offer, offer_actions
from tablee.games.homm3.display.adventure.options import option_actions
from tablee.games.homm3.display.adventure.prompts import prompt
from tablee.games.homm3.display.adventure.rounds import dates, outlook, status
from tablee.games.homm3.display.adventure.town import town
from tablee.games.homm3.display.adventure.turn import turn_actions
from tablee.games.homm3.display.adventure.zones import panel, seat_zones, shared_zones
from tablee.games.homm3.display.goal import goal_face
from tablee.games.homm3.rules.adventure.realm import adventure_of, realm_of
from tablee.games.homm3.rules.mode import RULESET
from tablee.games.homm3.state import SEATS, Heroes
from tablee.kit.scene import Action, Country, Scene
from tablee.kit.words import Words

_SECRET_QUESTIONS = (*CARD_QUESTIONS, "peek", "repeat_search")


def adventure_scene(game: Heroes, words: Words, view: View) -> Scene:
    zones = [zone for seat in SEATS for zone in seat_zones(game, words, seat, seat == view.seat)]
    zones += shared_zones(game, words)
    if view.decision and view.decision.question in CARD_QUESTIONS:
        zones.append(offer(game, words, view))
    first = _in_play(game, view)
    towns = tuple(town(game, words, seat) for seat in (first, 1 - first))
    text, rule = prompt(game, words, view)
    return Scene(
        game=RULESET.id,
        status=status(game, words),
        prompt=text,
        prompt_rule=rule,
        boards=(),
        panels=tuple(panel(game, words, seat) for seat in SEATS),
        zones=tuple(zones),
        tracks=(),
        actions=tuple(_actions(game, words, view)),
        goal=goal_face(game, words),
        country=Country(towns, dates(game, words), outlook(game, words), encounter(game, words, view)),
        in_the_open=_is_in_the_open(game, view),
    )


def progress(view: View, words: Words) -> str:
    game = Heroes.of(view)
    if game.adventure is None:
        return ""
    return words("town.final_battle") if game.adventure.is_over else status(game, words)


def _actions(game: Heroes, words: Words, view: View) -> Iterable[Action]:
    if view.decision is None:
        return ()
    question = view.decision.question
    if question == "turn":
        return turn_actions(game, words, view.decision.seat, picks_of(view.decision))
    if question in ODDS_QUESTIONS:
        return fight_actions(game, words)
    return (
        offer_actions(game, words, view) if question in CARD_QUESTIONS else option_actions(game, words, view)
    )


def _in_play(game: Heroes, view: View) -> int:
    """A turn is worth watching. Between turns, readers look at their own town."""
    return next(seat for seat in (adventure_of(game).seat, view.seat, *view.waiting_for) if seat is not None)


def _is_in_the_open(game: Heroes, view: View) -> bool:
    """A turn that began behind the curtain stays there, or a search would bring it down again."""
    if view.decision is None or view.decision.question in _SECRET_QUESTIONS:
        return False
    realm = realm_of(game, view.decision.seat)
    return adventure_of(game).seat is None or not (realm.taken or realm.saved or realm.has_played)
