"""The heroes' health and abilities. Their boards are read once, and known by name from then on."""

from collections.abc import Iterable

from tablee.games.kingdom_rush.companion.notebook import LILITH, NOWHERE, Chronicle, Hero
from tablee.games.kingdom_rush.display.icons import icon
from tablee.kit.companion import Answer, Badge, Button, Field, Row, Talk, Text, text

HEALTH, NEW = "keep.printed.health", "+"
MOST_HEALTH = 12


def _full_health(talk: Talk, name: str) -> int:
    return talk.printed(text(HEALTH, hero=name), 1, MOST_HEALTH, "K-49")


def choose_heroes(game: Chronicle, talk: Talk, abilities: int) -> None:
    heroes = game.battle.heroes
    for seat in game.seats:
        known = sorted(
            str(each.label.args["hero"]) for each in game.printed.values() if each.label.key == HEALTH
        )
        free: dict[str, str | Text] = {name: name for name in known if all(h.name != name for h in heroes)}
        # One question either way, so that a typed name still answers it when the entry is replayed.
        ask = text("keep.ask.hero", seat=seat)
        name = talk.pick(ask, free | {NEW: text("keep.hero.new")}, "K-49") if free else talk.words(ask)
        if name == NEW:
            name = talk.words(text("keep.ask.hero_name", seat=seat))
        first = game.pack.heroes[LILITH].first_scenario
        if name.casefold() == LILITH and game.rules.number < first:
            talk.doubt(text("keep.doubt.lilith", n=first), "K-49")
        heroes.append(Hero(name, _full_health(talk, name), [False] * abilities))


def hero_answers(game: Chronicle) -> dict[int, Answer]:
    """Those who have not fallen."""
    return {
        seat: Answer(hero.name, seat=seat) for seat, hero in enumerate(game.battle.heroes) if hero.health > 0
    }


def wound(game: Chronicle, seats: Iterable[int], rule: str) -> None:
    """1 damage to each."""
    for seat in seats:
        hero = game.battle.heroes[seat]
        hero.health -= 1
        game.emit("keep.wounded", rule, hero=hero.name, health=hero.health)
        if hero.health <= 0:
            hero.standing_on = NOWHERE
            game.emit("keep.fell", "K-27", hero=hero.name)


def wound_some(game: Chronicle, talk: Talk, ask: Text, rule: str) -> None:
    """The companion does not follow heroes over the map, so it asks who is hit."""
    if standing := hero_answers(game):
        wound(game, talk.several(ask, standing, rule=rule), rule)


def hurt(game: Chronicle, talk: Talk, seat: int) -> None:
    talk.check(game.battle.heroes[seat].health - 1, 0, None, "K-27")
    wound(game, [seat], "")


def exhaust(game: Chronicle, talk: Talk, seat: int, ability: int) -> None:
    hero = game.battle.heroes[seat]
    hero.exhausted[ability] = True
    game.emit("keep.exhausted", "K-25", hero=hero.name, n=ability + 1)


def recover(game: Chronicle, talk: Talk, seat: int) -> None:
    hero, difficulty = game.battle.heroes[seat], game.battle.difficulty
    has_fallen = hero.health <= 0
    if has_fallen:
        answers = {1: text("companion.yes"), 0: text("companion.no")}
        if not talk.printed_pick(text("keep.printed.regeneration", difficulty=difficulty), answers, "K-45"):
            talk.doubt(text("keep.doubt.regeneration", difficulty=difficulty), "K-45")
    hero.health, hero.standing_on = _full_health(talk, hero.name), NOWHERE
    hero.exhausted = [False] * len(hero.exhausted)
    game.emit("keep.recovered", "K-27" if has_fallen else "K-26", hero=hero.name, health=hero.health)


def hero_row(game: Chronicle, seat: int) -> Row:
    hero, health, tired = game.battle.heroes[seat], icon("sign", "health"), icon("sign", "exhausted")
    full = game.card_says(text(HEALTH, hero=hero.name))
    rest = "keep.recover" if hero.health > 0 else "keep.regenerate"
    badges = [Badge(text("stat.health"), str(hero.health), health, "plain" if hero.health > 0 else "bad")]
    buttons = [Button(text("keep.hurt", hero=hero.name), hurt, (seat,), icon=health, tone="bad", short="−1")]
    fields = [Field(text("stat.health"), hero, "health", most=full, rule="K-49", icon=health)]
    for ability, is_exhausted in enumerate(hero.exhausted):
        label = text("keep.ability.exhausted", n=ability + 1)
        fields.append(Field(label, hero.exhausted, ability, icon=tired))
        if is_exhausted:
            badges.append(Badge(label, str(ability + 1), tired))
        else:
            use = text("keep.exhaust", hero=hero.name, n=ability + 1)
            buttons.append(
                Button(use, exhaust, (seat, ability), short=text("keep.exhaust.short", n=ability + 1))
            )
    buttons.append(Button(text(rest, hero=hero.name), recover, (seat,), short=text(f"{rest}.short")))
    return Row(
        text("companion.value", value=hero.name),
        subtitle=text("companion.seat", seat=seat),
        seat=seat,
        badges=badges,
        buttons=buttons,
        items=[*fields, Field(text("kind.hero"), hero, "name")],
    )
