"""The questions of a Fellowship."""

from collections.abc import Iterator
from typing import cast

from tablee.engine.steps import Step
from tablee.games.euthia.bot.goals.base import Goals
from tablee.games.euthia.bot.goals.void import rounds_for_bosses
from tablee.games.euthia.bot.wagers import Wagers
from tablee.games.euthia.rules.acts import AGREE
from tablee.games.euthia.rules.fellowship.partners import ALONE, Invite
from tablee.games.euthia.rules.fellowship.transfers import GOLD, Transfer
from tablee.games.euthia.rules.rounds import CLOSE
from tablee.games.euthia.rules.spoils import HandOut
from tablee.games.euthia.scenarios.void import RESHUFFLE
from tablee.games.euthia.scenarios.void.towers import TheTowers
from tablee.kit.picks import Pick

_IDLE_GOLD = 22
_REST_OF_TURN = 8


def invitation(goals: Goals, invite: Step, choices: dict[str, Pick]) -> str:
    hero, is_elite = goals.hero, cast("Invite", invite).is_elite
    options = Wagers(goals).options(hero.hex, hero.health, is_elite=is_elite)

    def worth(choice: Pick) -> float:
        wager = options[choice.number]
        return wager.worth + _REST_OF_TURN * wager.bout.chance

    return max(choices.values(), key=worth, default=ALONE).id


def gifts(goals: Goals, choices: dict[str, Pick]) -> Iterator[list[str]]:
    """What a team-mate needs more, and gold that would lie idle."""
    hero = goals.hero
    for mate in sorted(goals.mates, key=lambda mate: mate.hero.gold):
        if (barter := f"barter:{mate.seat}") not in choices:
            continue
        has_room = len(mate.hero.sack) < mate.prowess.outfit.sacks
        for key in (*hero.pouch, *(hero.sack if has_room else ())):
            if mate.appraiser.need(key) > goals.appraiser.item(key, 0) + 2:
                yield [barter, f"hand:{key}"]
        most = goals.game.pack.figures.transfer_gold
        if hero.gold >= _IDLE_GOLD + mate.hero.gold // 2 and hero.gold > mate.hero.gold + 2 * most:
            yield [barter, f"hand:{GOLD}:{most}"]


def rate_consent(goals: Goals, step: Step, choice: Pick) -> float:
    """It parts with anything but what its own errands call for."""
    thing = cast("Transfer", step).thing
    return (choice is AGREE) == (thing == GOLD or not goals.appraiser.need(thing, 0))


def rate_heir(goals: Goals, step: Step, choice: Pick) -> float:
    heir = next(each for each in (goals, *goals.mates) if each.seat == choice.number)
    room, trophy = heir.prowess.outfit.sacks - len(heir.hero.sack), cast("HandOut", step).trophy
    if not trophy:
        return -heir.hero.gold
    return min(room, 1) * (3 + heir.appraiser.need(trophy) + 3 * ("servants" in heir.hero.board.tiles))


def rate_next_turn(goals: Goals, choice: Pick) -> float:
    """The healthiest first, while the others still have a Combat token to lend."""
    return goals.game.heroes[choice.number or 0].health


def rate_closing(goals: Goals, choice: Pick) -> float:
    return (choice is CLOSE) == goals.is_done()


def rate_chapter(goals: Goals, choice: Pick) -> float:
    if choice is RESHUFFLE:
        return -1
    has_time = goals.rounds_left - 1 >= rounds_for_bosses(goals.game) + 2
    return (choice.name == TheTowers.page) == has_time
