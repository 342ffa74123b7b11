"""The prompts of a Fellowship's own questions, for whoever is asked and for those who wait."""

from tablee.games.euthia.display.asked import Asked
from tablee.games.euthia.display.wording import effects_text, item_name, place_name
from tablee.games.euthia.rules.fellowship.partners import Invite
from tablee.games.euthia.rules.fellowship.successes import level_reached
from tablee.games.euthia.rules.fellowship.transfers import GOLD, Transfer
from tablee.games.euthia.rules.spoils import HandOut
from tablee.games.euthia.scenarios.void import PAGES, next_pages
from tablee.games.euthia.state import World
from tablee.kit.words import Words


def team_prompt(asked: Asked) -> str:
    """Empty for a question that needs no more than its usual line."""
    game, words, step, left = asked.game, asked.words, asked.step, asked.game.last_round - asked.game.round
    match asked.question:
        case "invite" if isinstance(step, Invite) and step.asked:
            return words("ask.invite.again", seat=step.asked[-1])
        case "join" if isinstance(step, Invite):
            return words(
                "ask.join", seat=step.seat, place=place_name(game, words, game.heroes[step.seat].hex)
            )
        case "heal" if game.fighting and game.fight.seats[1:]:
            return words("ask.heal.shared")
        case "hand_out" if isinstance(step, HandOut):
            return words("ask.hand_out", lot=_lot(game, words, step))
        case "transfer" if isinstance(step, Transfer):
            return words("ask.transfer", seat=int(step.name))
        case "consent" if isinstance(step, Transfer):
            return words("ask.consent", seat=step.seat, thing=_wish(game, words, step))
        case "close" if game.campaign:
            key = "ask.close.chapter" if game.rules.is_met(game) else "ask.close.early"
            return words(key, n=left, chapters=len(PAGES) - PAGES.index(game.page) - 1)
        case "close":
            return words("ask.close", level=level_reached(game), n=left)
        case "sheet" if next_pages(game.page)[1:]:
            return words("ask.sheet.fork")
    return ""


def team_waiting(game: World, words: Words, seats: tuple[int, ...]) -> str:
    """Empty while a hero plays their turn alone."""
    if game.active is None:
        if len(seats) == 1 or not game.round:
            return ""
        return words("waiting.next_turn" if game.team.waiting else "waiting.team")
    if game.fighting and game.fight.seats[1:]:
        return words("waiting.fight.shared", party=tuple(game.fight.seats), seats=seats)
    return "" if seats == (game.turn.seat,) else words("waiting.mate", seat=game.turn.seat, seats=seats)


def _lot(game: World, words: Words, step: HandOut) -> str:
    if step.trophy:
        return words("ask.trophy", enemy=step.trophy)
    return effects_text(game.pack, words, step.effects)


def _wish(game: World, words: Words, step: Transfer) -> str:
    return words("effect.gold", n=step.n) if step.thing == GOLD else item_name(game.pack, words, step.thing)
