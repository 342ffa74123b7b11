"""A turn: town actions, set-aside cards and at most one Adventure card, in any order (H-58, H-62)."""

from tablee.engine.secrecy import Pile
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.pack import Effect, Resources
from tablee.games.homm3.rules.adventure.aside import aside_options, use_aside
from tablee.games.homm3.rules.adventure.cards import ResolveAdventure
from tablee.games.homm3.rules.adventure.decks import discard_adventure
from tablee.games.homm3.rules.adventure.morale import morale_plays, play_morale
from tablee.games.homm3.rules.adventure.peek import PEEK, Peek, may_peek
from tablee.games.homm3.rules.adventure.realm import adventure_of, realm_of
from tablee.games.homm3.rules.adventure.recruiting import purchases, recruit, reinforce_at, reinforcing_price
from tablee.games.homm3.rules.adventure.town import Build, buy_spell, constructions, spell_purchases
from tablee.games.homm3.rules.buildings import building_effects, building_offers, use_building
from tablee.games.homm3.rules.resources import NOTHING, earn
from tablee.games.homm3.state import Heroes
from tablee.kit.piles import holds, kinds, move_all, take

END_TURN = pick("end")
IN_ONE_GO = ("recruit", "reinforce", "cash")
"""What leaves the population token in use."""


def resources_of(effect: Effect) -> Resources:
    return Resources(effect.gold, effect.materials, effect.valuables)


def must_play(game: Heroes, seat: int) -> bool:
    """Whether the card just taken cannot be saved, and so takes this turn's one play."""
    realm = realm_of(game, seat)
    return not realm.has_played and any(not game.pack.adventures[card.face].can_save for card in realm.taken)


class TownTurn(Step):
    seat: int

    def start(self, game: Heroes) -> Flow:
        adventure_of(game).seat = self.seat
        game.emit("turn_began", "H-58", seat=self.seat)
        return self.do(*building_effects(game, self.seat, "turn_start"), then=self.offer)

    def offer(self, game: Heroes) -> Flow:
        return self.ask("turn", self.seat, self.actions, then=self.picked)

    def actions(self, game: Heroes, seat: int) -> list[Pick]:
        realm, is_bound = realm_of(game, seat), must_play(game, seat)
        playable = [] if realm.has_played else realm.taken if is_bound else realm.taken + realm.saved
        cash = aside_options(game, seat, lambda effect: resources_of(effect) != NOTHING)
        return [
            *(pick("venture", face) for face in kinds(playable)),
            *constructions(game, seat),
            *purchases(game, seat),
            *spell_purchases(game, seat),
            *(pick("visit", *offer) for offer in building_offers(game, seat, "own_turn")),
            *(pick("cash", card, option) for card, option, _ in cash),
            *morale_plays(game, seat),
            *[PEEK] * may_peek(game, seat),
            *[END_TURN] * (not is_bound),
        ]

    def picked(self, game: Heroes, choice: Pick) -> Flow:
        if choice is END_TURN:
            _save_card(game, self.seat)
            return None
        realm = realm_of(game, self.seat)
        if choice.verb in ("recruit", "reinforce"):
            realm.population = "in_use"
        elif realm.population == "in_use" and choice.verb not in IN_ONE_GO:
            realm.population = "spent"
        return self.do(*_act(game, self.seat, choice), then=self.offer)

    def leave(self, game: Heroes) -> None:
        realm = realm_of(game, self.seat)
        if realm.population == "in_use":
            realm.population = "spent"
        game.players[self.seat].used = ()
        adventure_of(game).seat = None


def _act(game: Heroes, seat: int, choice: Pick) -> list[Step]:
    match choice.verb:
        case "venture":
            return [_play_card(game, seat, choice.name)]
        case "build":
            return [Build(seat, choice.name)]
        case "recruit":
            return [recruit(game, seat, choice.name)]
        case "reinforce":
            unit = game.units[choice.unit]
            return [reinforce_at(unit, reinforcing_price(game, unit))]
        case "spell_book":
            return [buy_spell(game, seat, choice)]
        case "visit":
            return [use_building(game, seat, choice.name, "own_turn", choice.index or 0)]
        case "cash":
            earn(game, seat, resources_of(use_aside(game, seat, choice)), "H-66", f"card.{choice.name}")
            return []
        case "peek":
            return [Peek(seat)]
        case _:
            return play_morale(game, seat, choice)


def _play_card(game: Heroes, seat: int, card: str) -> Step:
    realm = realm_of(game, seat)
    realm.has_played = True
    realm.played.append(game.show(take(realm.taken if holds(realm.taken, card) else realm.saved, card)))
    game.emit("adventure_played", "H-62", seat=seat, adventure=card)
    return ResolveAdventure(seat, card)


def _save_card(game: Heroes, seat: int) -> None:
    """A card that was taken and not played is saved, in the place of any other."""
    realm = realm_of(game, seat)
    # A swap may have left the player with a card that cannot be saved.
    for pile in (realm.taken, realm.saved):
        if any(not game.pack.adventures[card.face].can_save for card in pile):
            _discard(game, seat, pile)
    if realm.taken:
        _discard(game, seat, realm.saved)
        move_all(realm.taken, realm.saved)
        game.emit("adventure_saved", "H-62", seat=seat)


def _discard(game: Heroes, seat: int, pile: Pile) -> None:
    while pile:
        discard_adventure(game, seat, pile.pop(), "adventure_discarded", "H-62")
