"""Accomplishing the Journey's quests (S-160, S-165 to S-171)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.plots import Journey
from tablee.games.euthia.rules.actions import has_action, spend_action
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.costs import Pay, can_pay
from tablee.games.euthia.rules.decks import put_back, take_top
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.general.towers import centre_site
from tablee.games.euthia.rules.guards import LoneMonsterCombat
from tablee.games.euthia.rules.land import powers_at
from tablee.games.euthia.scenarios.paths.bosses import ENGAGE, FINAL_BOSS, MINI_BOSS, place_mini_boss
from tablee.games.euthia.scenarios.paths.clues import SEARCH, locate_boss, may_search
from tablee.games.euthia.scenarios.paths.journey import (
    SEAT,
    Part,
    accomplish,
    is_accomplished,
    measured,
    open_cards,
    open_parts,
    reveal_level,
)
from tablee.games.euthia.scenarios.paths.landmarks import claim_site, is_at, release_site
from tablee.games.euthia.scenarios.paths.rewards import reward_step
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick

RUNESTONE = "runestone"
TRIAL_LEVEL = 2
UNAIDED_LEVEL = 2
INSCRIBE, TRIAL = pick("inscribe"), pick("trial")


def journey_choices(game: World) -> list[Pick]:
    return [choice for part in open_parts(game) if (choice := _choice_for(game, part))]


def _choice_for(game: World, part: Part) -> Pick | None:
    hero, task, may_fight = game.heroes[SEAT], part.task, has_action(game, SEAT, "combat")
    match task.kind:
        case "deliver" if is_at(game, task.sites) and can_pay(game.pack, hero, task.cost):
            return pick("deliver", part.id)
        case "runestones" if is_at(game, [RUNESTONE]) and can_pay(game.pack, hero, runestone_cost(game)):
            return INSCRIBE
        case "trial" if may_fight and is_at(game, ["portal"]) and is_trial_ground(game, hero.hex):
            return TRIAL
        case "mini_boss" | "boss" if may_fight and is_at(game, [MINI_BOSS, FINAL_BOSS]):
            return ENGAGE
        case "clues" if may_search(game, task):
            return SEARCH
    return None


def is_trial_ground(game: World, place: Hex) -> bool:
    """S-169."""
    return game.land[place].site == "portal" and centre_site(game, place) == "dragonslayers"


def is_unaided_prey(game: World, place: Hex, level: int) -> bool:
    """Whether a monster of this level, killed there without a Gaar, is the deed `unaided` (S-168)."""
    return level == UNAIDED_LEVEL and not {"air", "fire"}.isdisjoint(powers_at(game, place))


def runestone_cost(game: World) -> str:
    return game.pack.runestones[game.story(Journey).runestone].cost


def follow_journey(game: World) -> list[Step]:
    """All that needs no choice. Gives the steps of the first reward that is due."""
    for part, task in open_parts(game):
        match task.kind:
            case "achieve" if measured(game, task) >= task.least:
                accomplish(game, part)
            case "collect" if is_at(game, task.sites):
                accomplish(game, part)
                return [Gain(SEAT, f"gold {task.least}", "S-167")]
            case "runestones" if claim_site(game, RUNESTONE, "S-170"):
                game.story(Journey).runestone = take_top(game, RUNESTONE)
            case "mini_boss" if not task.measure or measured(game, task) >= task.least:
                place_mini_boss(game)
            case "boss" if FINAL_BOSS not in game.figures:
                locate_boss(game)
    for key in open_cards(game):
        pickup = game.pack.journeys[key].pickup
        if is_accomplished(game, key) and (pickup is None or is_at(game, [pickup])):
            return [CompleteCard(key)]
    return []


class CompleteCard(Step):
    card: str

    def start(self, game: World) -> Flow:
        game.story(Journey).rewarded.append(self.card)
        game.emit("journey_completed", "S-160", seat=SEAT, card=self.card)
        reward = game.pack.journeys[self.card].reward
        return self.do(*([reward_step(reward)] if reward else ()), then=self.go_on)

    def go_on(self, game: World) -> None:
        if not open_cards(game):
            reveal_level(game)


class Deliver(Act):
    """Named for its part."""

    verb = "deliver"

    def start(self, game: World) -> Flow:
        return self.do(Pay(self.seat, dict(open_parts(game))[self.name].cost, "S-165"), then=self.end)

    def end(self, game: World, paid: list[str]) -> None:
        game.story(Journey).handed = list(paid)
        accomplish(game, self.name)


class Inscribe(Act):
    verb = "inscribe"

    def start(self, game: World) -> Flow:
        return self.do(Pay(self.seat, runestone_cost(game), "S-171"), then=self.end)

    def end(self, game: World) -> None:
        journey, (part, task) = game.story(Journey), open_parts(game, "runestones")[0]
        put_back(game, RUNESTONE, journey.runestone)
        journey.runestone, journey.runestones_done = "", journey.runestones_done + 1
        game.emit(
            "inscribed", "S-171", seat=self.seat, hex=release_site(game, RUNESTONE), n=journey.runestones_done
        )
        if journey.runestones_done >= task.least:
            accomplish(game, part)


class Trial(Act):
    """Several whole combats for one action. After a death, all must be fought again (S-169)."""

    verb = "trial"

    begun: int = 0

    def start(self, game: World) -> Flow:
        spend_action(game, self.seat, "combat")
        return self.go_on(game, is_alive=True)

    def go_on(self, game: World, is_alive: bool) -> Flow:
        part, task = open_parts(game, "trial")[0]
        if is_alive and self.begun < task.least:
            self.begun += 1
            game.emit("trial_began", "S-169", seat=self.seat, n=self.begun, total=task.least)
            return self.do(LoneMonsterCombat(self.seat, TRIAL_LEVEL, task.tokens.health), then=self.go_on)
        if is_alive:
            accomplish(game, part)
        return None
