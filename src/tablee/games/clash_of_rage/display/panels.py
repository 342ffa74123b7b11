"""Each seat's panel, and what the whole table shares."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.engine.match import View
from tablee.games.clash_of_rage.display.book_faces import goal, measure
from tablee.games.clash_of_rage.display.card_faces import clan_face
from tablee.games.clash_of_rage.display.icons import icon, stat
from tablee.games.clash_of_rage.display.ids import panel_id
from tablee.games.clash_of_rage.display.names import troops_name
from tablee.games.clash_of_rage.phases import TACTICS
from tablee.games.clash_of_rage.rules.control import controller, reserve
from tablee.games.clash_of_rage.rules.special import rewards_of
from tablee.games.clash_of_rage.scenarios.manipulator_mages import ManipulatorMages
from tablee.games.clash_of_rage.state import ELVES, Realm
from tablee.games.clash_of_rage.troops import TYPES
from tablee.kit.scene import Panel, Stat, Tone
from tablee.kit.words import Words


def panel(view: View, words: Words, seat: int) -> Panel:
    game = Realm.of(view)
    if not game.sides[seat].clan:
        return Panel(seat, None, id=panel_id(seat))
    side = game.sides[game.side_of(seat)]
    face = clan_face(game.pack, words, side.clan)
    stats = () if side.out else tuple(_stats(game, words, seat))
    return Panel(seat, face, stats, panel_id(seat), _state(view, words, seat), out=side.out)


def is_choosing_tactics(game: Realm) -> bool:
    """Until all are revealed, the turn order is that of the turn before."""
    return game.phase == TACTICS and not all(game.sides[seat].tactic for seat in game.order)


def _state(view: View, words: Words, seat: int) -> str:
    game = Realm.of(view)
    if game.sides[game.side_of(seat)].out:
        return words("state.out")
    if is_choosing_tactics(game) and seat in game.order:
        return words("state.choosing" if seat in view.waiting_for else "state.chosen")
    return ""


def _stats(game: Realm, words: Words, seat: int) -> Iterator[Stat]:
    id, counted = game.side_of(seat), measure(game.rules)
    side, left = game.sides[id], reserve(game, id)
    yield _progress(game, words, seat)
    if id != ELVES:
        for name, value in (("gold", side.gold), ("crystals", side.crystals)):
            if name != counted:
                yield stat(words, name, value, "C-13")
    if side.grudges:
        yield stat(words, "grudges", f"{side.grudges - side.spent_grudges}/{side.grudges}", "C-44")
    for reward in rewards_of(game, id):
        if reward.key in side.tokens:
            count = f"{side.tokens[reward.key]}/{reward.tokens}"
            yield Stat(
                icon("reward", reward.key), words("stat.tokens", reward=reward.key), count, rule=reward.rule
            )
    if isinstance(game.rules, ManipulatorMages) or (game.campaign and game.verdict and game.campaign.deck):
        neighbour = words("side.seat", seat=game.left_neighbour(seat))
        yield stat(words, "neighbour", neighbour, "C-41" if game.verdict else game.rules.rule)
    figures = troops_name(game, words, id, left) or words("reserve.empty")
    yield stat(words, "reserve", "·".join(str(left[kind]) for kind in TYPES), "C-5", troops=figures)
    if seat in game.order and not is_choosing_tactics(game):
        yield stat(
            words, "order", words(f"rank.{game.order.index(seat) + 1}"), "C-11" if game.turn else "C-8"
        )


def _progress(game: Realm, words: Words, seat: int) -> Stat:
    """It comes first, as a small screen shows no other."""
    rules, counted, forged = game.rules, measure(game.rules), game.sides[seat].forged
    score, target = rules.score(game, seat), game.points_to_win if rules.scoring else rules.target
    if counted in ("prisoner", "factory"):
        return _steps_to_go(game, words, seat, counted)
    label = words(f"progress.{rules.scoring or counted}", forged=forged, held=score - forged)
    tone: Tone = "good" if target and score >= target else "plain"
    return Stat(icon("sign", counted), label, f"{score}/{target}" if target else str(score), tone, rules.rule)


def _steps_to_go(game: Realm, words: Words, seat: int, prize: str) -> Stat:
    """From the Prisoner to his holder's Bastion, or from the nearest army to the Factory."""
    side, distances = game.sides[seat], game.board.foot_distances
    if prize == "factory":
        steps = [distances[at][game.board.hub] for at in side.armies]
    else:
        steps = [distances[game.prisoner][side.bastion]] if controller(game, game.prisoner) == seat else []
    value = words("progress.steps", n=min(steps)) if steps else "–"
    return Stat(icon("sign", prize), words(f"progress.{prize}"), value, rule=game.rules.rule)


def commons(game: Realm, words: Words) -> Iterator[Stat]:
    aim = goal(game, words)
    if game.campaign and not game.campaign.revealed:
        aim = replace(aim, text=words("goal.campaign"), rule="C-40")
    yield Stat(aim.icon, aim.text, aim.title, rule=aim.rule)
    if isinstance(game.rules, ManipulatorMages) and game.turn:
        yield stat(words, "manipulation", game.turn, game.rules.rule)
