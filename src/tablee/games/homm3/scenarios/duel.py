"""What the Skirmish and the Adventure share: two heroes, the decks, and a battle with draws (H-44, H-89)."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from tablee.engine.errors import TableeError
from tablee.engine.scenario import Option
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.rules.battle import Battle
from tablee.games.homm3.rules.deck import draw, shuffle_deck
from tablee.games.homm3.rules.heroes import ChooseHero, expert_allowance, hand_limit, heroes_left, take_hero
from tablee.games.homm3.rules.mode import Mode
from tablee.games.homm3.rules.morale import make_morale_decks
from tablee.games.homm3.rules.setup import make_decks
from tablee.games.homm3.scenarios.options import OBSTACLES, SETUP
from tablee.games.homm3.state import SEATS, Heroes

ANY_HERO = "any"
CARDS_PER_ROUND = 2


class DuelTerms(Struct, frozen=True):
    """The options that the players have agreed on."""

    length: str
    quick: bool
    """The table makes the set-up choices."""
    heroes: tuple[str, str]
    obstacles: str
    fire_wall: bool


def duel_options(pack: Pack, lengths: Iterable[str]) -> dict[str, Option]:
    heroes = Option((ANY_HERO, *pack.heroes), ANY_HERO)
    return {
        "length": Option(tuple(lengths), "medium"),
        "setup": SETUP,
        "hero_1": heroes,
        "hero_2": heroes,
        "obstacles": OBSTACLES,
        "fire_wall": Option(("on", "off"), "on"),
    }


def duel_terms(pack: Pack, options: Mapping[str, str]) -> DuelTerms:
    heroes = (options["hero_1"], options["hero_2"])
    factions = [pack.heroes[hero].faction for hero in heroes if hero != ANY_HERO]
    if len(set(factions)) < len(factions):
        raise TableeError(
            f"{heroes[0].title()} and {heroes[1].title()} both lead the {factions[0].title()}, "
            "but the two factions must differ. Choose another hero."
        )
    is_quick, has_fire_wall = options["setup"] == "quick", options["fire_wall"] == "on"
    return DuelTerms(options["length"], is_quick, heroes, options["obstacles"], has_fire_wall)


class Duel(Mode):
    players = (2,)

    def after_combat_round(self, game: Heroes) -> list[Step]:
        for seat in SEATS:
            draw(game, seat, CARDS_PER_ROUND, "H-89")
            player = game.players[seat]
            if player.expert_uses < expert_allowance(game, seat):
                player.expert_uses += 1
                game.emit("expert_regained", "H-89", seat=seat)
        return []


class TakeHeroes(Step):
    """With their starting decks, the shared decks and the morale decks."""

    terms: DuelTerms

    def start(self, game: Heroes) -> Flow:
        undecided = [seat for seat in SEATS if self.terms.heroes[seat] == ANY_HERO]
        for seat in SEATS:
            if seat not in undecided:
                take_hero(game, seat, self.terms.heroes[seat])
        if not self.terms.quick:
            return self.do(*map(ChooseHero, undecided), then=self.make_decks)
        for seat in undecided:
            take_hero(game, seat, game.chance.pick(heroes_left(game)))
        return self.make_decks(game)

    def make_decks(self, game: Heroes) -> Flow:
        make_decks(game, () if self.terms.fire_wall else ("rampart",))
        make_morale_decks(game)
        return None


def go_to_battle(game: Heroes, terms: DuelTerms) -> Step:
    """H-75."""
    for seat in SEATS:
        game.players[seat].expert_uses = expert_allowance(game, seat)
        shuffle_deck(game, seat)
        draw(game, seat, hand_limit(game, seat), "H-75")
    return Battle(terms.quick, terms.obstacles)
