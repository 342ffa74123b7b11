"""What a hero does where they stand, with what would come of it."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.asked import Asked, on
from tablee.games.euthia.display.duels import (
    confront_forecast,
    enemy_forecast,
    strike_forecast,
)
from tablee.games.euthia.display.faces import elite_face
from tablee.games.euthia.display.ids import figure_id, request_id
from tablee.games.euthia.display.travel.journeys import leap
from tablee.games.euthia.display.wording import cost_text, effects_text
from tablee.games.euthia.plots import Fragments, Journey, Uprising
from tablee.games.euthia.rules.guards import elite_for
from tablee.games.euthia.rules.land import elemental_of, toll_at
from tablee.games.euthia.rules.rituals import ritual_cost
from tablee.games.euthia.scenarios.arcane_dimension.dimension import ORB
from tablee.games.euthia.scenarios.arcane_dimension.herald import fares
from tablee.games.euthia.scenarios.arcane_dimension.wonders import BRASATH
from tablee.games.euthia.scenarios.faces.abysses import abyss_at
from tablee.games.euthia.scenarios.faces.fury import DEFENCE, fury_against, is_sheltered
from tablee.games.euthia.scenarios.head_hunter.hydra import HYDRA
from tablee.games.euthia.scenarios.paths.journey import deadline
from tablee.games.euthia.scenarios.underworld import AURA_WOUNDS, is_in_aura
from tablee.kit.picks import Pick
from tablee.kit.scene import Action, Forecast

_PLAIN = ("trade", "fly", "follow", "gather", "call")
_FIGHTS = ("elite", "challenge", "slay", "smite", "attack_hydra", "attack_risen")
VERBS = (
    *_PLAIN,
    *_FIGHTS,
    "mine",
    "discover",
    "confront",
    "oblige",
    "purify",
    "ritual",
    "offer",
    "claim",
    "forgo",
    "cross",
    "return",
    "end",
)


def gestures(asked: Asked, choice: Pick) -> list[Action]:
    game, words, seat, here = asked.game, asked.words, asked.seat, asked.hero.hex
    pack, ground, verb = game.pack, game.land[here], choice.verb
    match verb:
        case "mine" | "discover":
            toll = toll_at(game, game.land[choice.name or here], seat) if verb == "mine" else 0
            ahead = [asked.ahead("toll", "E-28", "gold", n=toll)] * bool(toll)
            return [asked.button(choice, *ahead, key=verb + ".familiar" * bool(choice.name))]
        case "confront":
            return [
                asked.button(
                    choice, confront_forecast(game, words, seat, elemental_of(ground) or ground.site)
                )
            ]
        case "oblige" | "purify":
            request = pack.requests[choice.name]
            cost, reward = cost_text(pack, words, request.cost), effects_text(pack, words, request.reward)
            rule = "E-75" if verb == "oblige" else "S-4"
            ahead = [asked.ahead("request", rule, cost=cost, reward=reward)]
            ahead += [asked.ahead("guard", "S-4", "warning")] * bool(verb == "purify" and ground.monster)
            action = asked.button(choice, *ahead, cost=cost)
            return [action, *on(action, [request_id(choice.name)])]
        case "ritual" | "offer":
            due = ritual_cost(game, here) if verb == "ritual" else pack.abysses[abyss_at(game, here)].cost
            rule = "E-92" if verb == "ritual" else "S-110"
            return [asked.button(choice, asked.ahead(verb, rule, cost=cost_text(pack, words, due)))]
        case "claim":
            return _claim(asked, choice)
        case "forgo":
            return on(replace(asked.button(choice), grave=True), [here], idle=True)
        case "cross":
            label = words("do.cross", cost=cost_text(pack, words, fares(pack)[game.land[choice.name].site]))
            return [leap(game, words, seat, choice.id, choice.name, label)]
        case "end":
            warnings = [*_doom(asked)] or [*_waste(asked), *_dusk(asked)]
            return [replace(asked.button(choice, *warnings), role="pass")]
        case "return":
            orbs = asked.hero.tokens.get(ORB, 0)
            return [asked.button(choice, *[asked.ahead("orbs", "S-150", "warning", n=orbs)] * bool(orbs))]
    return _fight(asked, choice) if verb in _FIGHTS else [asked.button(choice, action=choice.name)]


def _claim(asked: Asked, choice: Pick) -> list[Action]:
    """The button takes all that is owed. The trading post's menu lists the rewards one by one."""
    if not choice.name:
        return [asked.button(choice)]
    reward = effects_text(asked.game.pack, asked.words, asked.game.pack.hydra.weakening[int(choice.name)])
    return on(asked.button(choice, key="claim.one", reward=reward), [asked.hero.hex], idle=True)


def _fight(asked: Asked, choice: Pick) -> list[Action]:
    game, words, seat, here = asked.game, asked.words, asked.seat, asked.hero.hex
    if choice.verb == "elite":
        return [_elite(asked, choice)]
    if choice.verb in ("challenge", "slay"):
        enemy = BRASATH
        if choice.verb == "challenge":
            enemy = f"{game.pack.abysses[abyss_at(game, here)].colour}_manifestation"
        return [
            replace(asked.button(choice, enemy_forecast(game, words, seat, enemy), enemy=enemy), tone="bad")
        ]
    target = game.land[here].site if choice.verb == "smite" else choice.name or HYDRA
    action = replace(
        asked.button(choice, strike_forecast(game, words, seat, target), figure=target), tone="bad"
    )
    return [action, *on(action, [figure_id(target)] * (target in game.figures))]


def _elite(asked: Asked, choice: Pick) -> Action:
    game, words = asked.game, asked.words
    enemy = elite_for(game, game.land[asked.hero.hex])
    odds, bounty = enemy_forecast(game, words, asked.seat, enemy), elite_face(game, words, enemy).notes[0]
    action = asked.button(choice, replace(odds, notes=(bounty, *odds.notes)), enemy=enemy)
    return replace(asked.wager(action, odds) if asked.question == "foe" else action, tone="bad")


def _doom(asked: Asked) -> Iterator[Forecast]:
    """An adventure that this turn would lose by ending."""
    game = asked.game
    if not isinstance(game.plot, Journey):
        return
    if game.round == deadline(game):
        yield asked.ahead("deadline", "S-159", "warning")
    elif game.round == game.last_round:
        yield asked.ahead("last_turn", "S-155", "warning")


def _waste(asked: Asked) -> Iterator[Forecast]:
    if (unspent := len(asked.hero.actions)) > 1:
        yield asked.ahead("unspent", "E-17", "warning", n=unspent)


def _dusk(asked: Asked) -> Iterator[Forecast]:
    """The wounds that await a hero who stays here."""
    game, hero = asked.game, asked.hero
    match game.plot:
        case Fragments() if not is_sheltered(game, hero.hex) and not hero.tokens.get(DEFENCE):
            key, rule, wounds = "fury", "S-104", fury_against(game, asked.seat)
        case Uprising() if is_in_aura(game, hero.hex) and game.round < game.last_round:
            key, rule, wounds = "aura", "S-127", AURA_WOUNDS
        case _:
            return
    if wounds:
        yield asked.ahead(key, rule, "warning", n=wounds, health=hero.health)
