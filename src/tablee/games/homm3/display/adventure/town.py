"""A seat's town: its stores, its tokens and its hero."""

from collections.abc import Iterator

from tablee.games.homm3.display.adventure.ids import town_id
from tablee.games.homm3.display.adventure.lots import building_lots, spell_book_lot, unit_lots
from tablee.games.homm3.display.adventure.rounds import next_income
from tablee.games.homm3.display.faces.heroes import hero_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.rules.adventure.realm import income, realm_of
from tablee.games.homm3.rules.heroes import expert_allowance
from tablee.games.homm3.rules.resources import RESOURCES
from tablee.games.homm3.state import Heroes
from tablee.kit.piles import faces
from tablee.kit.scene import Card, Face, Meter, Note, Rung, Stat, Store, Town
from tablee.kit.words import Words, signed


def town(game: Heroes, words: Words, seat: int) -> Town:
    player = game.players[seat]
    return Town(
        id=town_id(seat),
        seat=seat,
        face=Face(
            words(f"faction.{player.faction}"), icon("faction", player.faction, game.pack), player.faction
        ),
        stores=tuple(_store(game, words, seat, name) for name in RESOURCES),
        tokens=tuple(_tokens(game, words, seat)),
        hero=hero_face(game.pack, words, player.hero, "adventure"),
        experience=_experience(game, words, seat),
        buildings=tuple(building_lots(game, words, seat)),
        units=tuple(unit_lots(game, words, seat)),
        services=(spell_book_lot(game, words, seat),),
    )


def stock(game: Heroes, words: Words, seat: int, name: str) -> Stat:
    return Stat(icon("sign", name), words(f"resource.{name}"), str(getattr(game.players[seat].stock, name)))


def _hero_stats(game: Heroes, words: Words, seat: int) -> Iterator[Stat]:
    player, realm = game.players[seat], realm_of(game, seat)
    points = f"{player.expert_uses}/{expert_allowance(game, seat)}"
    yield Stat(icon("sign", "expert"), words("town.expert"), points, rule="H-68")
    for id, card in game.pack.adventures.items():
        if card.by == "count" and (count := faces(realm.played).count(id)):
            yield Stat(
                icon("adventure", id, game.pack),
                words("town.copies_played", card=id),
                str(count),
                rule="H-69",
            )
    if realm.movement:
        yield Stat(icon("sign", "move"), words("town.movement"), str(realm.movement), "good", "H-61")


def _store(game: Heroes, words: Words, seat: int, name: str) -> Store:
    track, step = game.pack.economy.income[name], realm_of(game, seat).income[name]
    due, when = getattr(income(game, seat), name), next_income(game)
    amount = words(f"amount.{name}", n=due)
    text = words("town.income", amount=amount, n=when) if when else words("town.income.over")
    held = stock(game, words, seat, name)
    face = Face(
        title=held.label,
        icon=held.icon,
        kind="",
        subtitle=f"+{due}" if when else "",
        notes=(Note(text, words("town.income.title"), icon("town", "income"), "H-37"),),
        footnotes=(Note(words("town.income.track", steps=" · ".join(map(str, track))), rule="H-38"),),
    )
    rungs = (Rung(str(n), signed(n), lit=place == step) for place, n in enumerate(track))
    return Store(held, Meter(face, rungs=tuple(rungs)))


def _tokens(game: Heroes, words: Words, seat: int) -> Iterator[Card]:
    realm = realm_of(game, seat)
    tokens = (
        ("build", "building", "H-39", "ready" if realm.may_build else "spent"),
        ("population", "army", "H-40", realm.population),
        ("spell_book", "spell", "H-41", "ready" if realm.may_buy_spell else "spent"),
    )
    for name, sign, rule, state in tokens:
        note = Note(words(f"town.token.{name}.text"), rule=rule)
        title, subtitle = words(f"town.token.{name}"), words(f"town.token.{state}")
        face = Face(title, icon("sign", sign), "", subtitle, notes=(note,))
        yield Card(f"{town_id(seat)}/token/{name}", face, spent=state == "spent")


def _experience(game: Heroes, words: Words, seat: int) -> Meter:
    levels, level, points = game.pack.levels, game.players[seat].level, realm_of(game, seat).experience
    coming = [
        Note(_level_text(game, words, n), words("town.level", n=n + 1), rule="H-2")
        for n in range(level, len(levels.experience))
    ]
    subtitle = words("town.level.top")
    if coming:
        subtitle = words("town.level.next", n=levels.experience[level] - points, gain=levels.gain[level])
    face = Face(
        title=words("town.level.points", n=level, points=points),
        icon=icon("sign", "experience"),
        kind="",
        subtitle=subtitle,
        stats=tuple(_hero_stats(game, words, seat)),
        notes=tuple(coming),
    )
    marks = {least: str(n) for n, least in enumerate(levels.experience, 1)}
    rungs = (Rung(marks.get(n, ""), str(n), lit=n == points) for n in range(levels.experience[-1] + 1))
    return Meter(face, rungs=tuple(rungs))


def _level_text(game: Heroes, words: Words, place: int) -> str:
    levels = game.pack.levels
    return words(
        "town.level.text",
        points=levels.experience[place],
        gain=levels.gain[place],
        hand=levels.hand_limit[place],
        expert=levels.expert_uses[place],
    )
