"""A hero's numbers and action tokens, and their seat's panel."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.belongings.ids import card_id
from tablee.games.euthia.display.faces import action_face, hero_face, token_face
from tablee.games.euthia.display.icons import icon, stat
from tablee.games.euthia.display.mates import gold_card, has_played
from tablee.games.euthia.rules.fellowship.transfers import GOLD
from tablee.games.euthia.rules.hands import cards_held
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.rules.rolls import has_dwurt
from tablee.games.euthia.rules.scoring import tallies
from tablee.games.euthia.state import Turn, World
from tablee.games.euthia.vocabulary import ACTIONS, CARD_KINDS
from tablee.kit.scene import Card, Panel, Stat
from tablee.kit.words import Words


def purse(game: World, words: Words, seat: int) -> tuple[Stat, ...]:
    hero, gaar = game.heroes[seat], "dwurt" if has_dwurt(game, seat) else "gaar"
    stats = [
        stat(words, "gold", hero.gold, "E-3"),
        stat(words, "reputation", hero.reputation, "E-1"),
        Stat(icon("sign", "gaar"), words(f"purse.{gaar}"), str(hero.gaar), rule="E-56"),
    ]
    if points := _turn_of(game, seat).points:
        stats.append(Stat(icon("hex", "points"), words("purse.points"), str(points), "good", "E-18"))
    return tuple(stats)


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


def panel(game: World, words: Words, seat: int) -> Panel:
    hero = game.heroes[seat]
    if not hero.name:
        return Panel(seat, None)
    health, score = (
        f"{hero.health}/{outfit_of(game.pack, hero).max_health}",
        sum(tallies(game, seat).values()),
    )
    stats = (
        replace(stat(words, "health", hero.health, "E-45"), value=health),
        *purse(game, words, seat)[:3],
        *(stat(words, kind, cards_held(hero, kind), "E-58") for kind in CARD_KINDS),
        Stat(icon("hex", "score"), words("purse.score"), str(score), rule="E-78"),
    )
    state = words("purse.played") if has_played(game, seat) else ""
    return Panel(seat, hero_face(game.pack, words, hero.name), stats, state=state)


def _turn_of(game: World, seat: int) -> Turn:
    return game.active if game.active and game.active.seat == seat else Turn(seat)
