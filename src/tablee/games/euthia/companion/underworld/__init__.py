"""The upkeep of Wrath of the Underworld (S-115 to S-133)."""

from tablee.games.euthia.companion.keeper import ScenarioKeeper
from tablee.games.euthia.companion.rounds import acid_field
from tablee.games.euthia.companion.setup import piles
from tablee.games.euthia.companion.underworld import allies, market, rows
from tablee.games.euthia.companion.underworld.notebook import Hunter, UnderworldLedger
from tablee.games.euthia.companion.underworld.risen import flee, succumb
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.scenarios.underworld import AURA_WOUNDS
from tablee.games.euthia.scenarios.underworld.allies import ALLIES, BEHEMOTH
from tablee.games.euthia.scenarios.underworld.market import market_places
from tablee.games.euthia.scenarios.underworld.risen import BROOCH, DEMON, RISEN
from tablee.kit.companion import Block, Button, Field, Remark, Talk, text


class UnderworldKeeper(ScenarioKeeper[UnderworldLedger]):
    notebook = UnderworldLedger
    either_fixed_set = True

    def begin(self, game: UnderworldLedger) -> None:
        super().begin(game)
        game.hunters = [Hunter(tokens=dict.fromkeys(RISEN, 0)) for _ in game.seats]
        game.appeared = dict.fromkeys((*RISEN, *ALLIES.values()), False)

    def is_met(self, game: UnderworldLedger) -> bool:
        return not any(map(game.tokens_left, RISEN))

    def own_facts(self, game: UnderworldLedger) -> dict[str, object]:
        facts: dict[str, object] = {
            "market_tiles": market_places(game.players),
            "risen_tokens": {risen.removeprefix("risen_"): game.tokens_to_fell(risen) for risen in RISEN},
        }
        if game.is_fellowship:
            facts["fellowship_cards"] = game.setup.fellowship_cards
        return facts

    def components(self, game: UnderworldLedger) -> list[Remark]:
        offer = text("keep.underworld.setup.market", n=market_places(game.players))
        steps = [
            Remark(text("keep.underworld.setup.cards"), "S-119", icon=icon("figure", DEMON)),
            *piles("acid", "compass"),
            Remark(text("keep.underworld.setup.rewards"), "S-122", icon=icon("site", "ritual")),
            Remark(offer, "S-117", icon=icon("site", "merchants")),
        ]
        if game.is_fellowship:
            first, second, third = game.setup.fellowship_cards
            deck = text("keep.underworld.setup.fellowship", first=first, second=second, third=third)
            steps += [
                Remark(deck, "S-222", icon=icon("sign", "fellowship")),
                Remark(text("keep.underworld.setup.quests"), "S-222", icon=icon("sign", "quest")),
            ]
        return steps

    def blocks(self, game: UnderworldLedger, seat: int | None) -> list[Block]:
        return rows.blocks(game) if game.round else [market.block(game)]

    def corrections(self, game: UnderworldLedger) -> list[Field]:
        return [
            acid_field(game),
            *(Field(text("keep.appeared", figure=figure), game.appeared, figure) for figure in game.appeared),
            Field(text("keep.ally.behemoth.field"), game, "behemoth_called"),
            Field(text("keep.ally.golem.field"), game, "golem_gems", most=allies.GEMS[-1], rule="S-130"),
        ]

    def alerts(self, game: UnderworldLedger) -> list[Remark]:
        due = [] if (buyer := market.buyer(game)) is None else [market.alert(buyer)]
        if game.flight:
            risen = game.flight.risen
            due.append(Remark(text("keep.risen.must_move", risen=risen), "S-123", icon=icon("figure", risen)))
        damage, roll = allies.bonuses(game)
        if damage:
            bonus = text("keep.ally.due.roll" if roll else "keep.ally.due", damage=damage, roll=roll)
            due.append(Remark(bonus, "S-132", icon=icon("do", "call_ally"), tone="good"))
        return due

    def next_buttons(self, game: UnderworldLedger) -> list[Button]:
        if (buyer := market.buyer(game)) is not None:
            return market.buttons(buyer)
        if game.flight:
            risen, seat = game.flight.risen, game.flight.attacker
            return [
                Button(text("keep.risen.move", risen=risen), flee, icon=icon("figure", risen)),
                Button(
                    text("keep.risen.killed", seat=seat), succumb, (seat,), icon=icon("reference", "death")
                ),
            ]
        return list(super().next_buttons(game))

    def reminders(self, game: UnderworldLedger) -> list[Remark]:
        rituals = text("keep.underworld.rule.rituals" + (".off" if game.has_rivals else ".on"))
        return [
            Remark(text("keep.underworld.rule.attack"), "S-121", icon=icon("item", BROOCH)),
            Remark(text("keep.underworld.rule.closed"), "S-120", icon=icon("sign", "warning")),
            Remark(text("keep.underworld.rule.aura", n=AURA_WOUNDS), "S-127", icon=icon("figure", DEMON)),
            Remark(text("keep.underworld.rule.allies"), "S-130", icon=icon("figure", BEHEMOTH)),
            Remark(text("keep.underworld.rule.carcass"), "S-25", icon=icon("hex", "carcass")),
            Remark(rituals, "S-128", icon=icon("site", "ritual")),
        ]

    def deaths(self, game: UnderworldLedger) -> list[Remark]:
        return [Remark(text("keep.underworld.death"), "S-30")]

    def start_round(self, game: UnderworldLedger, talk: Talk) -> None:
        for hunter in game.hunters:
            hunter.brooch = True
        if game.roams(DEMON):
            game.emit("keep.risen.aura", "S-127", n=AURA_WOUNDS)

    def end_round(self, game: UnderworldLedger, talk: Talk) -> None:
        flee(game, talk)
        allies.dismiss(game)
