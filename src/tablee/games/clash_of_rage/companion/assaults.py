"""The sum of an assault, from the icons and dice that the players read out (C-28 to C-30, C-51)."""

from math import inf

from tablee.games.clash_of_rage.companion.camps import CampTally
from tablee.games.clash_of_rage.companion.notebook import Ledger
from tablee.games.clash_of_rage.companion.wording import about, labelled, sign
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.rules import wounds
from tablee.games.clash_of_rage.rules.profiles import Force
from tablee.games.clash_of_rage.scenarios.automaton_army import (
    MOST_IN_A_TERRITORY,
    OWNED,
    AutomatonArmy,
    Automatons,
)
from tablee.games.clash_of_rage.scenarios.burning_rifts import FireOrbs
from tablee.games.clash_of_rage.scenarios.manipulator_mages import ControlSpell
from tablee.games.clash_of_rage.state import ELVES, SideId
from tablee.kit.companion import Amount, Answer, Talk, quoted, text

STRATAGEMS = {reward.key: reward for reward in (FireOrbs, ControlSpell)}
WOUND, BLANK = 1, 0


def most_automatons(game: Ledger, side: SideId) -> int:
    if side == ELVES:
        return MOST_IN_A_TERRITORY if game.chapter == AutomatonArmy.key else 0
    return OWNED if game.holds(side, Automatons) else 0


def assault(game: Ledger, talk: Talk, number: int) -> None:
    """With the box's dice: one number is quicker to enter than each face."""
    _read_icons(game, talk, "skulls", "rage")
    _strike(game, talk.number(text("keep.assault.faces"), 0, game.pack.figures.most_dice, "C-28"))


def roll_assault(game: Ledger, talk: Talk, number: int) -> None:
    camp = _read_icons(game, talk, "dice", "rerolls", "skulls", "rage")
    most = game.pack.figures.most_dice
    if camp.dice > most:
        talk.note(text("keep.assault.cap", n=most), "C-28")
    faces = _roll(game, talk, "keep.assault.roll", min(camp.dice, most))
    if (again := min(camp.rerolls, faces.count(BLANK))) > 0:
        talk.note(text("keep.assault.rerolls"), "C-29", ours=True)
        faces += _roll(game, talk, "keep.assault.reroll", again)
    _strike(game, faces.count(WOUND))


def _roll(game: Ledger, talk: Talk, key: str, count: int) -> tuple[int, ...]:
    hits = game.pack.figures.wound_faces
    die = [WOUND] * hits + [BLANK] * (wounds.DIE_FACES - hits)
    labels = {WOUND: Answer(text("keep.die.wound"), sign("attack")), BLANK: Answer(text("keep.die.blank"))}
    return talk.dice(text(key, n=count), die, max(0, count), "C-28", label=labels.__getitem__)


def _read_icons(game: Ledger, talk: Talk, *names: str) -> CampTally:
    """They start as they last were, so only a fallen type calls for a change."""
    camp, enemy = game.fight.facing
    holders = {**dict.fromkeys(names, camp), "shields": enemy}
    amounts = {
        name: Amount(text(f"keep.icon.{name}"), getattr(holder, name), icon=sign(name))
        for name, holder in holders.items()
    }
    if most := most_automatons(game, enemy.side):
        holders["automatons"] = enemy
        label = text("keep.icon.automatons")
        amounts["automatons"] = Amount(label, enemy.automatons, most=most, icon=icon("unit", "automaton"))
    for name, count in talk.numbers(labelled("keep.assault.icons", camp.side), amounts, "C-25").items():
        setattr(holders[name], name, count)
    return camp


def _strike(game: Ledger, faces: int) -> None:
    fight = game.fight
    camp, enemy = fight.facing
    force = Force(camp.dice, 0, camp.skulls, camp.rerolls, camp.shields, camp.rage)
    weary = game.pack.figures.first_weary_assault if fight.is_wearying else inf
    gained = wounds.rage_gained(force, fight.round, weary)
    camp.rage_tokens += gained
    dealt = wounds.wounds_dealt(faces, camp.skulls, camp.rage_tokens + camp.grudges, enemy.shields)
    game.say(about("keep.assault.deals", camp.side, n=dealt), "C-29")
    terms = {
        "skulls": camp.skulls,
        "rage": camp.rage_tokens,
        "grudges": camp.grudges,
        "shields": enemy.shields,
    }
    if any(terms.values()):
        parts = {name: quoted(text(f"keep.sum.{name}", n=n)) if n else "" for name, n in terms.items()}
        game.emit(
            "keep.assault.sum", "C-29", faces=faces, ours=int(bool(camp.grudges or enemy.shields)), **parts
        )
    if gained:
        game.emit(
            "keep.rage.gained", "C-30" if gained == camp.rage else "C-36", n=gained, total=camp.rage_tokens
        )
    if enemy.automatons > 0:
        destroyed, left = wounds.absorb(enemy.automatons, dealt)
        enemy.automatons -= destroyed
        game.emit("keep.assault.automatons", "C-51", n=destroyed, left=left)
        if enemy.automatons and dealt % wounds.AUTOMATON_HEALTH:
            game.emit("keep.assault.lost_wound", "C-31")
    camp.played, fight.striker, fight.assaults = [], 1 - fight.striker, fight.assaults + 1


def stratagems(game: Ledger) -> list[str]:
    """The rewards that the side about to strike may still use in this assault."""
    camp, enemy = game.fight.facing
    return [
        key
        for key, reward in STRATAGEMS.items()
        if game.tokens_left(camp.side, reward)
        and key not in camp.played
        and (reward, enemy.side) != (FireOrbs, ELVES)
    ]


def play_stratagem(game: Ledger, talk: Talk, key: str, number: int) -> None:
    camp, reward = game.fight.facing[0], STRATAGEMS[key]
    game.spend(camp.side, reward)
    camp.played.append(key)
    game.emit(f"keep.played.{key}", reward.rule, seat=camp.side)
