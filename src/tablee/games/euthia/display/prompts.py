"""The one line that says what is wanted, and of whom."""

from tablee.games.euthia.display.asked import Asked
from tablee.games.euthia.display.councils import team_prompt, team_waiting
from tablee.games.euthia.display.gestures.answers import wounds_at_stake
from tablee.games.euthia.display.travel.fares import budget
from tablee.games.euthia.display.wording import cost_text, dues_text, effects_text
from tablee.games.euthia.hexes import is_abroad
from tablee.games.euthia.rules.costs import Pay
from tablee.games.euthia.rules.outfit import hero_slots
from tablee.games.euthia.scenarios.arcane_dimension.dimension import ORB
from tablee.games.euthia.scenarios.arcane_dimension.herald import HERALD, gates_for
from tablee.games.euthia.scenarios.arcane_dimension.wonders import CrystalLoot
from tablee.games.euthia.scenarios.head_hunter.hydra import card_of
from tablee.games.euthia.scenarios.paths.rewards import TakeWares, Training
from tablee.games.euthia.scenarios.underworld.market import MarketVisit
from tablee.games.euthia.state import World
from tablee.games.euthia.vocabulary import Due
from tablee.kit.words import Words

QUESTION_RULES = {
    "hero": "E-2",
    "quest": "E-76",
    "keep_action": "E-17",
    "turn": "E-18",
    "trade": "E-32",
    "overflow": "E-48",
    "way": "E-3",
    "pay": "E-3",
    "stone": "E-50",
    "keep": "E-28",
    "action": "E-19",
    "ready": "E-49",
    "teleport": "E-23",
    "flight": "E-93",
    "foe": "E-71",
    "first_strike": "E-62",
    "roll": "E-54",
    "defend": "E-64",
    "heal": "E-63",
    "win": "E-68",
    "chaos": "E-64",
    "hand_limit": "E-58",
    "familiar": "E-97",
    "send": "E-97",
    "appease": "E-92",
    "corrode": "S-22",
    "colony": "S-42",
    "spy": "S-52",
    "tower": "S-54",
    "counterattack": "S-76",
    "minion": "S-86",
    "assault": "S-88",
    "fury": "S-104",
    "section": "S-126",
    "allies": "S-130",
    "flank": "S-130",
    "crystal_loot": "S-144",
    "arcane_power": "S-148",
    "next_turn": "E-83",
    "invite": "E-86",
    "join": "E-86",
    "aim": "E-87",
    "hand_out": "E-88",
    "transfer": "E-90",
    "consent": "E-90",
    "close": "S-182",
    "sheet": "S-186",
    "curse": "S-177",
    "dent": "S-178",
    **dict.fromkeys(("journey_tile", "wares", "training", "lesson", "keep.armour"), "S-180"),
}


def prompt(asked: Asked) -> str:
    game, words, step, question = asked.game, asked.words, asked.step, asked.question
    match question:
        case "turn":
            return _turn(asked)
        case "trade" if isinstance(step, MarketVisit) and not step.alone:
            return words(f"ask.market.{'passed' if step.passed else 'bought' if step.bought else 'open'}")
        case "way" if isinstance(step, Pay):
            return words("ask.way", cost=cost_text(game.pack, words, step.cost))
        case "pay" if isinstance(step, Pay):
            tag = step.dues[0]
            return words("ask.pay", cost=dues_text(game.pack, words, [Due(step.dues.count(tag), tag)]))
        case "counterattack":
            return words("ask.counterattack", n=wounds_at_stake(asked), kind=card_of(game).discard)
        case "fury" | "arcane_power":
            return words(f"ask.{question}", n=wounds_at_stake(asked))
        case "crystal_loot" if isinstance(step, CrystalLoot):
            return words("ask.crystal_loot", loot=effects_text(game.pack, words, step.loot))
        case "chaos":
            return words("ask.chaos", seat=game.fight.seat)
        case "wares" if isinstance(step, TakeWares):
            return words("ask.wares", n=step.credit)
        case "lesson" if isinstance(step, Training):
            is_full = step.course == "learn" and len(asked.hero.board.tiles) >= hero_slots(
                asked.game.pack, asked.hero
            )
            return words(f"ask.lesson.{'forget' if is_full else step.course}")
    return team_prompt(asked) or words(f"ask.{asked.topic}", limit=asked.game.pack.figures.hand_limit)


def rule_of(asked: Asked) -> str:
    if asked.question == "close" and not asked.game.campaign:
        return "S-205"
    return QUESTION_RULES[asked.topic]


def waiting(game: World, words: Words, seats: tuple[int, ...]) -> str:
    if game.fellowship and (text := team_waiting(game, words, seats)):
        return text
    if game.active is None or seats != (game.active.seat,):
        return words("waiting", seats=seats)
    return words("waiting.fight" if game.fighting else "waiting.turn", seat=game.active.seat)


def _turn(asked: Asked) -> str:
    game, words, hero = asked.game, asked.words, asked.hero
    if is_abroad(hero.hex):
        orbs = hero.tokens.get(ORB, 0)
        return words("ask.turn.abroad" if orbs else "ask.turn.stranded", n=orbs)
    if HERALD in game.turn.done and gates_for(game, asked.seat):
        return words("ask.turn.cross")
    if game.campaign and len(offers := game.rules.offers(game, asked.seat)) > 1:
        return words(f"ask.turn.{offers[0].verb}")
    if game.turn.free_jump:
        return words("ask.turn.portal")
    if game.turn.points:
        return words("ask.turn.points", n=game.turn.points)
    return words("ask.turn" if budget(game, asked.seat) else "ask.turn.spent")
