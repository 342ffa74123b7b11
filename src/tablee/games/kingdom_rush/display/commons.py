"""What the whole team shares: hearts, crystals, soldiers, the goal, and the special rules in force."""

from collections.abc import Iterator

from tablee.games.kingdom_rush.display.icons import icon, stat
from tablee.games.kingdom_rush.display.story_faces import iron_rule, twist_face
from tablee.games.kingdom_rush.pack import SOLDIER, Pack
from tablee.games.kingdom_rush.rules.arrivals import STORM_DECK
from tablee.games.kingdom_rush.rules.bosses import lives_left
from tablee.games.kingdom_rush.rules.escort import escort_way
from tablee.games.kingdom_rush.rules.trays import soldiers_left
from tablee.games.kingdom_rush.scenarios.portal_storm import BOSSES, PortalStorm
from tablee.games.kingdom_rush.scenarios.time_mages import TimeMages
from tablee.games.kingdom_rush.state import OFF_MAP, Kingdom
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note, Stat
from tablee.kit.words import Words


def commons(game: Kingdom, words: Words) -> Iterator[Stat]:
    yield stat(words, "hearts", game.hearts, "K-43")
    yield stat(words, "crystals", game.crystals, "K-41")
    yield Stat(icon("cover", SOLDIER), words("stat.soldiers"), str(soldiers_left(game)), rule="K-19")
    yield _aim(game, words)
    for stack in game.stacks:
        if STORM_DECK in stack.tokens:
            yield Stat(icon("back", "twist"), words("stat.storm"), str(len(stack.cards)), rule="K-95")
    if game.twist:
        face = twist_face(game.pack, words, game.twist)
        label = words("stat.titled", title=face.title, text=face.notes[0].text)
        yield Stat(face.icon, label, tone="bad", rule=face.notes[0].rule)
    if game.iron:
        label = words(
            "stat.titled", title=words("difficulty.iron"), text=iron_rule(game.pack, words, game.chapter)
        )
        yield Stat(icon("sign", "iron"), label, tone="bad", rule="K-107")
    if isinstance(game.rules, TimeMages):
        yield (
            stat(words, "condition", "", "K-92")
            if game.condition_turned
            else stat(words, "spiral", "", "K-91")
        )


def goal_face(game: Kingdom, words: Words) -> Face:
    """How this battle is won, and how it is lost."""
    aim = _aim(game, words)
    return _goal_face(game.pack, words, aim.icon, aim.rule)


@remembered
def _goal_face(pack: Pack, words: Words, picture: str, rule: str) -> Face:
    notes = (
        Note(words(f"briefing.{rule}"), words("briefing.win"), picture, rule),
        Note(words("briefing.loss"), words("briefing.lose"), icon("sign", "hearts"), "K-44"),
    )
    return Face(words("briefing.goal"), icon("sign", "goal"), "", notes=notes)


def _aim(game: Kingdom, words: Words) -> Stat:
    if game.escort != OFF_MAP:
        way = escort_way(game)
        return stat(words, "escort", f"{way.index(game.escort)}/{len(way) - 1}", "K-67")
    if isinstance(game.rules, PortalStorm):
        return stat(words, "bosses", BOSSES - len(game.bosses_beaten), "K-93", sign="lives")
    lives = [lives_left(game, tray) for tray in game.trays if tray.boss]
    if lives or game.bosses_beaten or game.ending == "boss_escaped":
        return stat(words, "boss_lives", sum(lives), "K-75", sign="lives")
    return Stat(
        icon("back", "portal"),
        words("stat.portals", n=game.portals_left),
        str(game.portals_left),
        rule="K-43",
    )
