"""Portal Storm's dealer: the six stacks, and the twists and bosses that they hide (K-94 to K-96)."""

from tablee.engine.secrecy import Pile
from tablee.games.kingdom_rush.companion.arrivals import arrive, blaze_trail
from tablee.games.kingdom_rush.companion.bosses import storm_bosses
from tablee.games.kingdom_rush.companion.notebook import Chronicle
from tablee.games.kingdom_rush.companion.printed import remember
from tablee.games.kingdom_rush.companion.twists import reveal_twist
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.scenarios.trailblazers import TRAILBLAZER
from tablee.kit.companion import Amount, Answer, Talk, Text, text
from tablee.kit.piles import new_pile

STORM_DECK = 1
TIMED = {1: TRAILBLAZER, 2: "boss", 3: "boss"}
"""By stack, the card whose place sets the pace of the game. The players can correct it."""


def shuffle_storm(game: Chronicle, talk: Talk) -> None:
    """Those that are never turned up are as good as left in the box unseen."""
    battle = game.battle
    dealers = {1: text("keep.dealer.phone"), 0: text("keep.dealer.cards")}
    battle.phone_deals = bool(talk.pick(text("keep.ask.dealer"), dealers, "K-94"))
    battle.twists, battle.bosses = new_pile("twist", game.pack.twists), new_pile("boss", storm_bosses(game))
    game.shuffle(battle.twists, "twist")
    game.shuffle(battle.bosses, "boss")


def _place_label(stack: int) -> Text:
    return text(
        "keep.printed.place.trailblazer" if stack == STORM_DECK else "keep.printed.place.boss", n=stack
    )


def _timed(stacks: dict[int, list[str]]) -> dict[int, str]:
    return {number: back for number, back in TIMED.items() if back in stacks.get(number, ())}


def stacks_of(game: Chronicle) -> dict[int, list[str]]:
    """By number, each from the top."""
    stacks = {number: stack.cards.split() for number, stack in enumerate(game.setup.stacks, 1)}
    for number, back in _timed(stacks).items():
        if (place := game.card_says(_place_label(number))) is not None:
            stacks[number].remove(back)
            stacks[number].insert(max(0, place - 1), back)
    return stacks


def check_stacks(game: Chronicle, talk: Talk) -> None:
    stacks = stacks_of(game)
    amounts = {
        number: Amount(_place_label(number), stacks[number].index(back) + 1, 1, len(stacks[number]))
        for number, back in _timed(stacks).items()
    }
    for number, place in talk.numbers(text("keep.ask.stacks"), amounts, "K-95").items():
        remember(game, _place_label(number), place)
    game.emit("keep.stacks_checked", "K-95")


def back_due(game: Chronicle, stack: int) -> str:
    """Of the card that it draws this round, if any. It follows from the round, so a game can be joined."""
    cards, drawn = stacks_of(game).get(stack, []), game.battle.round - game.battle.opened_in.get(stack, 1) - 1
    return cards[drawn] if 0 <= drawn < len(cards) else ""


def draw_storm_deck(game: Chronicle, talk: Talk) -> None:
    back = back_due(game, STORM_DECK)
    if back == TRAILBLAZER:
        game.emit("keep.storm.trailblazer", "K-95")
        blaze_trail(game, talk)
    elif back:
        twists = {id: Answer(text(f"twist.{id}"), icon("twist", id, game.pack)) for id in game.pack.twists}
        reveal_twist(game, talk, _deal(game, talk, game.battle.twists, twists, text("keep.ask.twist")))


def reveal_boss(game: Chronicle, talk: Talk, token: int) -> None:
    battle, bosses = game.battle, storm_bosses(game)
    unseen = {
        id: Answer(text(f"boss.{id}"), icon("boss", id, game.pack)) for id in bosses if id not in battle.lives
    }
    if not unseen:
        return
    figure = _deal(game, talk, battle.bosses, unseen, text("keep.ask.boss", token=token))
    battle.lives[figure] = len(bosses[figure].lives)
    game.emit("keep.storm.boss", "K-95", ours=1, boss=figure, token=token)
    if battle.guided:
        arrive(game, talk, figure, token)


def _deal(game: Chronicle, talk: Talk, pile: Pile, possible: dict[str, Answer], ask: Text) -> str:
    while game.battle.phone_deals and pile:
        if (face := game.show(pile.pop()).face) in possible:
            return face
    return talk.pick(ask, possible, "K-95")
