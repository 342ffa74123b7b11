"""One keeper serves every way to play: the table's scenario holds all that differs."""

from msgspec.structs import replace

from tablee.games.homm3.army.muster import take_command
from tablee.games.homm3.companion.adventure.page import adventure_page
from tablee.games.homm3.companion.book import Book
from tablee.games.homm3.companion.clerk import Clerk, chore
from tablee.games.homm3.companion.combat.ending import outcome_page
from tablee.games.homm3.companion.combat.page import combat_page
from tablee.games.homm3.companion.setup.armies import lead
from tablee.games.homm3.companion.setup.classic_sheet import classic_sheet
from tablee.games.homm3.companion.setup.duel_sheet import duel_sheet
from tablee.games.homm3.companion.setup.page import muster_page
from tablee.games.homm3.companion.setup.steps import has_made_layout
from tablee.games.homm3.rules.mode import Mode
from tablee.games.homm3.rules.morale import make_morale_decks
from tablee.games.homm3.rules.obstacles import lay_out
from tablee.games.homm3.rules.siege import fortify
from tablee.games.homm3.scenarios.duel import Duel
from tablee.games.homm3.state import Heroes
from tablee.kit.companion import Keeper, Page, Sheet, Talk
from tablee.kit.piles import faces, new_pile


class HeroesKeeper(Keeper[Book]):
    notebook = Book
    scenario: Mode

    def __init__(self, scenario: Mode) -> None:
        super().__init__(scenario)
        offered = scenario.offer_options(scenario.players[0])
        # Against a player, `level` is only that of the table's ready-made armies.
        idle = (
            "setup",
            "obstacles",
            "fire_wall",
            "attacker",
            "defender",
            *["level"] * (self.players == (2,)),
        )
        self.unasked = tuple(name for name in idle if name in offered)

    def begin(self, game: Book) -> None:
        state, _ = self.scenario.using(game.pack).begin(len(game.seats), game.options)
        assert isinstance(state, Heroes)
        game.state = state
        _open_box(game, Talk(game, {}))

    def sheet(self, game: Book) -> Sheet:
        return duel_sheet(game) if isinstance(self.scenario, Duel) else classic_sheet(game)

    def page(self, game: Book, seat: int | None) -> Page:
        if game.stage == "over":
            return outcome_page(game)
        pages = {"muster": muster_page, "adventure": adventure_page, "combat": combat_page}
        return pages[game.stage](game, sorted(game.seats, key=lambda each: each != seat))


@chore
def _open_box(clerk: Clerk) -> None:
    table, options = clerk.table, clerk.book.options
    if options.get("morale") != "tokens":
        make_morale_decks(table)
        # The real decks are shuffled. These only tell which cards are left in them.
        table.morale_decks = {
            name: new_pile(name, sorted(faces(deck))) for name, deck in table.morale_decks.items()
        }
    for seat in clerk.book.seats:
        if (hero := options.get(f"hero_{seat + 1}", "")) in table.pack.heroes:
            lead(clerk, seat, hero)
    for seat, army in enumerate(clerk.book.written_armies):
        # What is left out is asked for, and never taken from the table's ready-made armies.
        if army.hero and army.faction:
            take_command(table, seat, replace(army, units=army.units or ()), army.level or 1)
    if options.get("citadel") == "on":
        fortify(table)
    if has_made_layout(table):
        lay_out(table, table.setup.layout)
