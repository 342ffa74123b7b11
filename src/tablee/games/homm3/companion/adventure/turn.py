"""What a player does in a round of an Adventure (H-39 to H-41, H-62, H-66, H-69)."""

from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.companion.clerk import Clerk, chore, stand_in
from tablee.games.homm3.companion.naming import named, sign
from tablee.games.homm3.display.reward_text import resources_text
from tablee.games.homm3.pack import UnitCard
from tablee.games.homm3.rules.adventure.aside import use_aside
from tablee.games.homm3.rules.adventure.cards import ResolveAdventure
from tablee.games.homm3.rules.adventure.experience import GainExperience, level_for
from tablee.games.homm3.rules.adventure.hero_deck import gain_card
from tablee.games.homm3.rules.adventure.portal import HireNeutral
from tablee.games.homm3.rules.adventure.realm import adventure_of, dwellings, realm_of
from tablee.games.homm3.rules.adventure.recruiting import can_pay_for_unit, recruit
from tablee.games.homm3.rules.adventure.turn import END_TURN, TownTurn
from tablee.games.homm3.rules.heroes import expert_allowance, hero_of
from tablee.games.homm3.rules.neutrals import neutral_cards
from tablee.games.homm3.rules.rewards import CollectReward
from tablee.games.homm3.state import SEATS, Heroes, SharedDeck
from tablee.kit.companion import Answer, text
from tablee.kit.piles import new_pile, take

_NONE = "none"


def has_draft(table: Heroes) -> bool:
    adventure = adventure_of(table)
    return adventure.round < adventure.last_round


def town_actions(table: Heroes, seat: int) -> list[Pick]:
    """All that the seat can afford and its tokens allow."""
    return [
        choice
        for choice in TownTurn(seat).actions(table, seat)
        if choice.verb not in (END_TURN.verb, "peek", "morale")
    ]


def _act(clerk: Clerk, seat: int, choice: Pick) -> None:
    turn = TownTurn(seat)
    clerk.follow(turn, turn.picked(clerk.table, choice), until="offer")


@chore
def act(clerk: Clerk, round: int, seat: int, id: str) -> None:
    _act(clerk, seat, next(choice for choice in town_actions(clerk.table, seat) if choice.id == id))


def _adventure_cards(table: Heroes) -> dict[str, Answer]:
    return {id: named(table.pack, "adventure", id) for id in table.pack.adventures}


@chore
def play_adventure(clerk: Clerk, round: int, seat: int) -> None:
    table, realm = clerk.table, realm_of(clerk.table, seat)
    if realm.has_played:
        clerk.talk.doubt(text("keep.town.second_card", seat=seat), "H-58")
    elif not (has_draft(table) or clerk.book.has_saved[seat]):
        clerk.talk.doubt(text("keep.town.none_saved", seat=seat), "H-63")
    # After a draft, playing either card leaves the other one saved.
    clerk.book.has_saved[seat] &= has_draft(table)
    card = clerk.talk.pick(text("keep.town.which_card"), _adventure_cards(table), "H-62", by_name=True)
    realm.taken = new_pile("adventure", [card])
    _act(clerk, seat, pick("venture", card))


@stand_in(ResolveAdventure)
def resolve_adventure(clerk: Clerk, step: ResolveAdventure) -> object:
    table = clerk.table
    if count := table.pack.adventures[step.card].replays:
        others = {
            id: each for id, each in _adventure_cards(table).items() if not table.pack.adventures[id].replays
        }
        card = clerk.talk.pick(
            text("keep.town.replayed", n=count), others | {_NONE: Answer(text("keep.none"))}, "H-69"
        )
        adventure_of(table).deck.discard = new_pile("adventure", [card] * (card != _NONE))
    return clerk.play(step)


@chore
def start_turn(clerk: Clerk, round: int, seat: int, building: str) -> None:
    table = clerk.table
    reward = table.pack.buildings[building].effects["turn_start"]
    for card in filter(None, (gain.fetch for gain in reward.gains)):
        table.decks[table.pack.cards[card].kind] = SharedDeck(new_pile("props", [card]))
    table.players[seat].used += (building,)
    table.emit("building_used", "H-39", seat=seat, building=building)
    clerk.run(CollectReward(seat, reward, f"building.{building}"))


@stand_in(HireNeutral)
def hire_neutral(clerk: Clerk, step: HireNeutral) -> None:
    table = clerk.table

    def answer(id: str, card: UnitCard) -> Answer:
        return named(clerk.table.pack, "unit", id, lambda words: resources_text(words, card.recruit))

    cards = {
        id: table.pack.units[id]
        for tier in dwellings(table, step.seat)
        for id in neutral_cards(table.pack, tier)
    }
    answers = {
        id: answer(id, card) for id, card in cards.items() if can_pay_for_unit(table, step.seat, card.recruit)
    }
    card = clerk.talk.pick(
        text("keep.town.hired"), {_NONE: Answer(text("keep.none"), sign("pass"))} | answers, "H-40"
    )
    if card == _NONE:
        clerk.say("keep.town.not_hired", "H-40", seat=step.seat)
    else:
        clerk.run(recruit(table, step.seat, card))


@chore
def set_aside(clerk: Clerk, seat: int) -> None:
    table = clerk.table
    cards = {
        id: named(clerk.table.pack, "card", id)
        for id, card in table.pack.cards.items()
        if card.adventure == "set_aside"
    }
    gain_card(
        table,
        seat,
        *new_pile("aside", [clerk.talk.pick(text("keep.town.which_aside"), cards, "H-66", by_name=True)]),
    )


@chore
def drop_aside(clerk: Clerk, seat: int, card: str) -> None:
    take(realm_of(clerk.table, seat).aside, card)
    clerk.say("event.removed", "H-66", card=card)


@chore
def redraw_with(clerk: Clerk, seat: int, card: str, option: int) -> None:
    count = use_aside(clerk.table, seat, pick("redraw", card, option)).movement
    clerk.say("keep.town.redraws", "H-61", seat=seat, n=count)


@chore
def follow_experience(clerk: Clerk) -> None:
    """After a correction, the levels gained are resolved, and those that were wrong are taken back."""
    table = clerk.table
    for seat in SEATS:
        player, realm = table.players[seat], realm_of(table, seat)
        player.level = min(player.level, max(1, level_for(table.pack, realm.experience)))
        player.expert_uses = min(player.expert_uses, expert_allowance(table, seat))
        later = [id for id in hero_of(table, seat).specialties if table.pack.cards[id].level > player.level]
        realm.specialties = new_pile(f"hero {seat}", later)
        step = GainExperience(seat, 0)
        clerk.follow(step, step.level_up(table))
