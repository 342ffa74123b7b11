"""What the base game's sites offer a hero, guarded or not."""

from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from tablee.games.euthia.bot.goals.base import Errand, Goals
from tablee.games.euthia.bot.shopping import visit_worths
from tablee.games.euthia.bot.wagers import Wagers
from tablee.games.euthia.bot.worth import REPUTATION, reward_worth
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack.base import MINES
from tablee.games.euthia.rules.guards import ELITE, elite_for
from tablee.games.euthia.rules.land import (
    CORRUPTED,
    TREASURES,
    elemental_of,
    is_guarded,
    is_open,
    label_at,
    toll_at,
)
from tablee.games.euthia.rules.quests import request_choices
from tablee.games.euthia.rules.rituals import RITUAL, may_perform
from tablee.games.euthia.rules.sites import CONFRONT, DISCOVER, MINE, has_ore_for, may_confront
from tablee.games.euthia.rules.trade import TRADE, offer_at
from tablee.games.euthia.state import Ground
from tablee.games.euthia.vocabulary import amount

_ORE = {"lake": 4.2, "mountain": 4.2, "cave": 7.5}


class Sites:
    def __init__(self, goals: Goals, wagers: Wagers) -> None:
        self._goals, self._wagers = goals, wagers
        self._game, self._seat, self._appraiser = goals.game, goals.seat, goals.appraiser
        self._token = goals.temper.point / 2

    def errands(self, land: dict[Hex, Ground]) -> Iterator[Errand]:
        posts = {}
        for place, ground in land.items():
            if ground.elite and is_open(ground) and elite_for(self._game, ground):
                worth, (_, wounds) = self._wagers.elite(place, self._goals.hero.health)
                yield Errand(f"elite{ground.elite}", place, worth, ELITE.id, "combat", wounds, is_risky=True)
            if not ground.site or ground.locked:
                continue
            liberated = replace(ground, monster=0) if is_guarded(ground) else ground
            if offer := offer_at(liberated):
                posts[place] = offer
            else:
                yield from self._visits(place, liberated)
            if elemental_of(ground) == CORRUPTED and not ground.monster:
                yield from self._requests(place, "purify", "purification", 2 * ground.corrupted)
        worths = visit_worths(self._goals, posts.values()) if posts else {}
        yield from (
            Errand("trade", place, worths[offer], TRADE.id, "trade") for place, offer in posts.items()
        )

    def _visits(self, place: Hex, ground: Ground) -> Iterator[Errand]:
        if ground.site in MINES:
            toll = toll_at(self._game, ground, self._seat)
            if has_ore_for(ground, self._seat) and toll <= self._goals.hero.gold:
                worth = self._ore[ground.site] - toll + self._token * (not ground.tokens or bool(toll))
                yield Errand(f"mine{place}", place, worth, MINE.id, "mining")
        elif (level := TREASURES.get(ground.site)) and not ground.emptied:
            goals = self._goals
            worth = self._appraiser.reward(f"rep {level}, treasure {level}")
            worth += goals.deed_worth(f"treasures{level}")
            worth += goals.quest_share("treasures", *(f"treasures{n}" for n in range(2, level + 1)))
            worth += self._token * (not ground.tokens)
            yield Errand(f"treasure{place}", place, worth, DISCOVER.id)
        elif may_confront(ground, self._seat):
            yield from self._confrontation(place, elemental_of(ground))
        elif ground.site == "encounter":
            yield from self._requests(
                place, "oblige", label_at(self._game, place), 2 + 2 * self._goals.temper.point
            )
        elif may_perform(self._game, self._seat, place):
            yield Errand(
                f"ritual{place}", place, reward_worth("ritual 1") - self._appraiser.card("silver"), RITUAL.id
            )

    @cached_property
    def _ore(self) -> dict[str, float]:
        goals, appraiser = self._goals, self._appraiser
        free_sacks = goals.prowess.outfit.sacks - sum(appraiser.item(key, 0) > 2 for key in goals.hero.sack)
        room, wanted = min(1.0, goals.temper.room + 0.35 * free_sacks), appraiser.need("resource")
        fame = goals.temper.reputation - REPUTATION
        return {
            site: room * max(worth + fame * (1 + (site == "cave")), wanted, appraiser.need(site))
            + goals.towards_quest("mined")
            + goals.deed_worth("mined")
            + goals.deed_worth(f"mined:{site}")
            + goals.quest_share("mined")
            for site, worth in _ORE.items()
        }

    def _confrontation(self, place: Hex, elemental: str) -> Iterator[Errand]:
        sections = [section.effects for section in self._game.pack.elementals[elemental]]
        wounds = max(amount(effects, "wound") for effects in sections)
        if self._goals.hero.health > 2 * wounds:
            worth = sum(map(self._appraiser.reward, sections)) / len(sections) + self._goals.towards_quest(
                "confronted"
            )
            worth += 0.5 * self._appraiser.need(f"{elemental}_essence")
            worth += self._goals.deed_worth(f"confronted:{elemental}")
            worth += self._token + self._goals.quest_share("confronted")
            yield Errand(f"elemental{place}", place, worth, CONFRONT.id, wounds=wounds / 2)

    def _requests(self, place: Hex, verb: str, deck: str, bonus: float) -> Iterator[Errand]:
        for choice in request_choices(self._game, self._seat, verb, deck):
            yield Errand(deck, place, self._appraiser.bargain(choice.name) + bonus, choice.id)
