"""From one round of an Adventure to the next, and into the final battle (H-37, H-58 to H-63, H-75)."""

from tablee.engine.decisions import Outcome
from tablee.games.homm3.companion.clerk import Clerk, chore, stand_in
from tablee.games.homm3.companion.combat.ending import record, snapshot
from tablee.games.homm3.rules.adventure.realm import realm_of
from tablee.games.homm3.rules.adventure.round import AdventureRound
from tablee.games.homm3.rules.adventure.turn import TownTurn
from tablee.games.homm3.rules.battle import Battle
from tablee.games.homm3.rules.heroes import hero_of, starting_cards
from tablee.games.homm3.scenarios.adventure import PlayAdventure, found_realms
from tablee.games.homm3.state import SEATS
from tablee.kit.piles import new_pile


@chore
def begin_adventure(clerk: Clerk) -> None:
    table = clerk.table
    for seat in SEATS:
        table.players[seat].deck += new_pile("props", starting_cards(hero_of(table, seat)))
    found_realms(table, clerk.book.options["length"])
    clerk.catch_up()
    clerk.book.stage = "adventure"
    clerk.run(AdventureRound())


@chore
def next_round(clerk: Clerk, number: int) -> None:
    for seat in SEATS:
        if not realm_of(clerk.table, seat).has_played:
            clerk.say(
                "keep.town.saves_another" if clerk.book.has_saved[seat] else "keep.town.saves",
                "H-62",
                seat=seat,
            )
            clerk.book.has_saved[seat] = True
    clerk.run(AdventureRound())


@chore
def final_battle(clerk: Clerk) -> None:
    root, before = clerk.book.root, snapshot(clerk.table)
    assert isinstance(root, PlayAdventure)
    outcome = clerk.follow(root, root.play_round(clerk.table))
    if isinstance(outcome, Outcome):
        record(clerk.book, before, outcome)


@stand_in(TownTurn)
def town_turn(clerk: Clerk, step: TownTurn) -> None:
    """Both towns stay open for the whole round, so that each player can use a phone of their own."""
    step.leave(clerk.table)


@stand_in(Battle)
def battle(clerk: Clerk, step: Battle) -> None:
    clerk.book.stage = "muster"
