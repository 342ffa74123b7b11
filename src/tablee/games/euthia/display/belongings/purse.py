"""A hero's numbers and action tokens."""

from collections import Counter
from collections.abc import Iterator

from tablee.games.euthia.display.belongings.ids import card_id
from tablee.games.euthia.display.faces import action_face, token_face
from tablee.games.euthia.display.icons import icon, stat
from tablee.games.euthia.display.mates import gold_card
from tablee.games.euthia.rules.fellowship.transfers import GOLD
from tablee.games.euthia.rules.rolls import has_dwurt
from tablee.games.euthia.state import Turn, World
from tablee.games.euthia.vocabulary import ACTIONS
from tablee.kit.scene import Card, Stat
from tablee.kit.words import Words


def wealth(game: World, words: Words, seat: int) -> tuple[Stat, ...]:
    hero, gaar = game.heroes[seat], "dwurt" if has_dwurt(game, seat) else "gaar"
    return (
        stat(words, "gold", hero.gold, "E-3"),
        stat(words, "reputation", hero.reputation, "E-1"),
        Stat(icon("sign", "gaar"), words(f"purse.{gaar}"), str(hero.gaar), rule="E-56"),
    )


def purse(game: World, words: Words, seat: int) -> tuple[Stat, ...]:
    points = _turn_of(game, seat).points
    left = Stat(icon("hex", "points"), words("purse.points"), str(points), "good", "E-18")
    return *wealth(game, words, seat), *[left] * bool(points)


def coins(game: World, words: Words, seat: int) -> Iterator[Card]:
    pack, hero = game.pack, game.heroes[seat]
    actions = Counter((*hero.actions, *_turn_of(game, seat).granted))
    for kind in ACTIONS:
        face, n = action_face(pack, words, kind), actions[kind]
        yield Card(card_id(seat, "coin", kind), face, spent=not n, badge=str(n) * (n > 1))
    for name, n in {"move": hero.move_tokens, **hero.tokens}.items():
        if n:
            yield Card(card_id(seat, "coin", name), token_face(pack, words, name), badge=str(n))
    if game.fellowship and hero.gold:
        yield gold_card(game, words, card_id(seat, "coin", GOLD), hero.gold)


def _turn_of(game: World, seat: int) -> Turn:
    return game.active if game.active and game.active.seat == seat else Turn(seat)
