"""L'Ascension du Néant: five chapters that share 20 rounds, in Fellowship (S-181 to S-186, S-195, S-204)."""

from collections.abc import Mapping

from tablee.engine.scenario import Option
from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import START
from tablee.games.euthia.pack.base import COLOURS
from tablee.games.euthia.plots import Closing, SaveSheet
from tablee.games.euthia.rules.decks import reshuffle, sweep
from tablee.games.euthia.rules.mode import RULESET, Mode
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.rules.rounds import Rounds
from tablee.games.euthia.rules.scoring import outcome_of
from tablee.games.euthia.rules.setup import SetUp, lay_table
from tablee.games.euthia.rules.territory import clear_map
from tablee.games.euthia.scenarios.void.legends import TheLegends
from tablee.games.euthia.scenarios.void.liberation import TheLiberation
from tablee.games.euthia.scenarios.void.rites import TheRites
from tablee.games.euthia.scenarios.void.supreme_bosses import TheSupremeBosses
from tablee.games.euthia.scenarios.void.towers import TheTowers
from tablee.games.euthia.state import Fellowship, Hero, World
from tablee.kit.picks import Pick, pick

CHAPTERS = (TheLiberation(), TheRites(), TheLegends(), TheTowers(), TheSupremeBosses())
PAGES = tuple(chapter.page for chapter in CHAPTERS)
RESHUFFLE = pick("reshuffle")


def ending_of(bosses: int, defeated: int) -> str:
    return "defeat" if not defeated else "victory" if defeated == bosses else "partial"


def next_pages(page: str) -> tuple[str, ...]:
    """The Towers may be skipped."""
    later = PAGES[PAGES.index(page) + 1 :]
    return later if page == TheLegends.page else later[:1]


class RiseOfTheVoid(Mode):
    id = f"{RULESET.id}/void"
    players = (2, 3, 4)

    def __init__(self) -> None:
        self.book = dict(zip(PAGES, CHAPTERS, strict=True))

    def offer_options(self, players: int) -> dict[str, Option]:
        return {}

    def is_cooperative(self, options: Mapping[str, str]) -> bool:
        return True

    def begin(self, players: int, options: Mapping[str, str]) -> tuple[World, Step]:
        heroes = [Hero() for _ in range(players)]
        game = World(heroes, PAGES[0], "normal", rituals=True, fellowship=Fellowship(), campaign=SaveSheet())
        return game, PlayCampaign()


class PlayCampaign(Step):
    reshuffles: bool = False
    """The next chapter is set up as after a saved game (S-184)."""

    def start(self, game: World) -> Flow:
        return self.do(SetUp(), then=self.play)

    def play(self, game: World) -> Flow:
        game.emit("chapter_began", game.rules.rule, page=game.page)
        return self.do(Rounds(), then=self.close)

    def close(self, game: World) -> Flow:
        sheet = game.sheet
        silver, goldcard = (len(game.reserves.get(kind, ())) for kind in ("silver", "goldcard"))
        reputations = tuple(hero.reputation for hero in game.heroes)
        sheet.closings.append(Closing(game.page, game.round, silver, goldcard, reputations))
        if game.round == game.last_round or not next_pages(game.page):
            ending = ending_of(len(game.heroes), len(sheet.defeated))
            game.emit("ended", "S-204", ending=ending, round=game.round)
            return outcome_of(game, ending, is_won=ending == "victory")
        game.emit("chapter_closed", "S-182", page=game.page, round=game.round)
        for hero in game.heroes:
            hero.health, hero.actions = outfit_of(game.pack, hero).max_health, []
        if game.page == TheLegends.page:
            _draw_towers(game)
        return self.show_sheet(game)

    def show_sheet(self, game: World) -> Flow:
        return self.ask_team("sheet", game.seats, self.chapters, then=self.turn_page)

    def chapters(self, game: World, seat: int) -> list[Pick]:
        chapters = [pick("chapter", page) for page in next_pages(game.page)]
        return chapters if self.reshuffles else [*chapters, RESHUFFLE]

    def turn_page(self, game: World, choice: Pick) -> Flow:
        if choice is RESHUFFLE:
            self.reshuffles = True
            game.emit("reshuffle_chosen", "S-184")
            return self.show_sheet(game)
        game.page = choice.name
        clear_map(game)
        for name, deck in game.decks.items():
            sweep(game, name)
            deck.places = 0
            if self.reshuffles:
                reshuffle(game, name)
        self.reshuffles = False
        for hero in game.heroes:
            hero.hex = START
            if hero.familiar:
                hero.familiar.hex = ""
        lay_table(game)
        return self.play(game)


def _draw_towers(game: World) -> None:
    colours: list[str] = list(COLOURS)
    game.chance.shuffle(colours)
    game.sheet.towers = [colour for colour in COLOURS if colour in colours[: len(game.heroes)]]
    game.emit("towers_drawn", "S-195", colours=tuple(game.sheet.towers))
