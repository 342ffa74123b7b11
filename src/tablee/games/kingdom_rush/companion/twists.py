"""Portal Storm's twists (K-101 to K-105)."""

from tablee.games.kingdom_rush.companion.arrivals import arrive, open_route, possible_cards
from tablee.games.kingdom_rush.companion.heroes import hero_answers, wound
from tablee.games.kingdom_rush.companion.kingdom import spend
from tablee.games.kingdom_rush.companion.notebook import Chronicle
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.pack import INSTANT_TWISTS
from tablee.games.kingdom_rush.rules.twists import RULES, starfall_hits
from tablee.kit.companion import Remark, Talk, Text, text


def _described(game: Chronicle, id: str) -> tuple[Text, str]:
    twist = game.pack.twists[id]
    return text(f"keep.twist.{twist.effect}", twist=id, kind=twist.towers or ""), RULES[twist.effect]


def reveal_twist(game: Chronicle, talk: Talk, id: str) -> None:
    battle, twist = game.battle, game.pack.twists[id]
    said, rule = _described(game, id)
    game.say(said, rule)
    battle.twist = "" if twist.effect in INSTANT_TWISTS else id
    price = twist.cancel_price
    if price is not None and battle.crystals >= price:
        talk.note(said, rule)
        if talk.yes(text("keep.ask.cancel", n=price, left=battle.crystals), rule):
            battle.twist = ""
            game.emit("event.twist_cancelled", rule, twist=id)
            spend(game, talk, price, rule)
    elif twist.effect == "starfall":
        wound(game, [seat for seat, hero in enumerate(battle.heroes) if starfall_hits(hero.health)], rule)
    elif twist.effect == "acid_rain":
        _acid_rain(game, talk, said, rule)
    elif twist.effect == "distortion":
        _distort(game, talk, said, rule)


def _acid_rain(game: Chronicle, talk: Talk, said: Text, rule: str) -> None:
    for seat in hero_answers(game):
        hero = game.battle.heroes[seat]
        losses = {n: text("keep.acid.exhaust", n=n) for n, tired in enumerate(hero.exhausted, 1) if not tired}
        if losses:
            talk.note(said, rule)
        if n := talk.pick(
            text("keep.ask.acid", hero=hero.name), losses | {0: text("keep.acid.suffer")}, rule
        ):
            hero.exhausted[n - 1] = True
            game.emit("keep.exhausted", rule, hero=hero.name, n=n)
        else:
            wound(game, [seat], rule)


def _distort(game: Chronicle, talk: Talk, said: Text, rule: str) -> None:
    battle = game.battle
    if not battle.wastelands:
        game.emit("keep.distorts_nothing", "K-105")
        return
    talk.note(said, rule)
    wastelands = {token: text("keep.wasteland", n=token) for token in battle.wastelands}
    token = talk.pick(text("keep.ask.distortion"), wastelands, rule)
    open_route(game, token)
    battle.spent_stacks[token] = True
    game.emit("keep.distorted", rule, token=token)
    if battle.guided:
        cards = {
            id: each for id, each in possible_cards(game).items() if id in ("horde", "haunted", "flight")
        }
        arrive(game, talk, talk.pick(text("keep.ask.second_card", token=token), cards, rule), token)


def twist_alerts(game: Chronicle) -> list[Remark]:
    id = game.battle.twist
    return [Remark(*_described(game, id), icon=icon("twist", id, game.pack))] if id else []


def is_dark(game: Chronicle) -> bool:
    return bool(game.battle.twist) and game.pack.twists[game.battle.twist].effect == "darkness"
