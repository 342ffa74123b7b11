"""A whole scene."""

from msgspec.structs import replace

from tablee.engine.decisions import Decision
from tablee.engine.match import View
from tablee.games.euthia.display import prompts
from tablee.games.euthia.display.agendas import agenda
from tablee.games.euthia.display.asked import Asked
from tablee.games.euthia.display.belongings.inventory import inventory
from tablee.games.euthia.display.belongings.shop import shop
from tablee.games.euthia.display.duels import duel
from tablee.games.euthia.display.gestures import actions
from tablee.games.euthia.display.maps import boards
from tablee.games.euthia.display.offers import offers
from tablee.games.euthia.display.panels import panel
from tablee.games.euthia.display.results import result
from tablee.games.euthia.display.sheet import story
from tablee.games.euthia.display.signs import chapter_numeral
from tablee.games.euthia.display.zones import zones
from tablee.games.euthia.rules.mode import RULESET
from tablee.games.euthia.rules.trade import Trade
from tablee.games.euthia.state import World
from tablee.kit.scene import Scene
from tablee.kit.words import Words


def scene(view: View, words: Words) -> Scene:
    game = World.of(view)
    ending = result(game, words, view.outcome) if view.outcome else None
    table = Scene(
        game=RULESET.id,
        status=progress(view, words),
        prompt=ending.headline if ending else prompts.waiting(game, words, view.waiting_for),
        boards=boards(game, words, view.seat),
        panels=tuple(panel(game, words, seat) for seat in game.seats),
        zones=tuple(zones(game, words, view.seat)),
        tracks=(),
        actions=(),
        result=ending,
        inventories=tuple(inventory(game, words, seat) for seat in game.seats if game.heroes[seat].name),
        duel=duel(view, words),
        agenda=agenda(game, words),
        story=story(view, words),
        in_turns=True,
    )
    if (decision := view.decision) is None:
        return table
    asked = Asked(game, words, decision.seat, decision.question, view.step)
    offered = {choice.id for choice in decision.choices}
    return replace(
        table,
        prompt=prompts.prompt(asked),
        prompt_rule=prompts.rule_of(asked),
        zones=(*table.zones, *offers(asked, decision)),
        actions=tuple(actions(asked, decision)),
        shop=shop(game, words, view.step, offered) if isinstance(view.step, Trade) else None,
        in_the_open=not _needs_a_secret(game, decision),
    )


def progress(view: View, words: Words) -> str:
    game = World.of(view)
    if view.outcome:
        return words("status.over")
    if not game.round:
        return words("status.setup")
    if game.campaign:
        return words(
            "status.chapter", numeral=chapter_numeral(game.page), n=game.round, total=game.last_round
        )
    return words("status.round", n=game.round, total=game.last_round)


def _needs_a_secret(game: World, decision: Decision) -> bool:
    parts_with_a_card = decision.question != "roll" and decision.choices[0].id.startswith("card:")
    return game.has_rivals and (decision.question == "quest" or parts_with_a_card)
