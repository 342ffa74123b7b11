"""Marches as gestures, with what each would lead to."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tablee.engine.match import View
from tablee.games.clash_of_rage.board import BUILDINGS, Territory
from tablee.games.clash_of_rage.choices import March, groups
from tablee.games.clash_of_rage.display.forecasts import attack_forecast, warning
from tablee.games.clash_of_rage.display.hindrances import hindrance
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.display.ids import army_id
from tablee.games.clash_of_rage.display.names import place_name
from tablee.games.clash_of_rage.display.signs import squads_of
from tablee.games.clash_of_rage.rules.actions import SendGroup
from tablee.games.clash_of_rage.rules.control import enemies_of, troops_at
from tablee.games.clash_of_rage.rules.marching import Marshal, Route
from tablee.games.clash_of_rage.scenarios.great_epidemic import HEALTHY_CROWD, GreatEpidemic
from tablee.games.clash_of_rage.state import Realm
from tablee.games.clash_of_rage.troops import AUTOMATON, KINDS, NO_TROOPS, PRISONER, minus, troops_of
from tablee.kit.scene import Action, Forecast, Note, Party
from tablee.kit.words import Words


def marches(game: Realm, words: Words, choices: Sequence[March]) -> Iterator[Action]:
    sources = {choice.source for choice in choices}
    marshal, hints = Marshal.of_action(game), {at: _hint(game, words, at) for at in sources}
    for choice in choices:
        hint = hints[choice.source]
        picks = army_id(game.mover, choice.source), choice.destination
        yield _march(game, words, marshal, choice.source, choice.destination, (choice.id,), picks, hint)


def _hint(game: Realm, words: Words, source: Territory) -> str:
    why = hindrance(game, words, source)
    return words("hint.march.hindered", why=why.text) if why else words("hint.march")


def chosen_march(game: Realm, words: Words, step: SendGroup) -> Action:
    """Its route is settled, and only its party is left to count out."""
    return _march(game, words, Marshal.of_action(game), step.source, step.destination)


def foresee(view: View, words: Words, choices: Sequence[str]) -> Sequence[Forecast]:
    """Of a march and a group, or of the group alone once the march is chosen. Any other ids give nothing."""
    if view.decision is None or not choices:
        return ()
    *first, wanted = choices
    offered = (each for each in view.decision.choices if isinstance(each, March) and first == [each.id])
    march = view.step if isinstance(view.step, SendGroup) and not first else next(offered, None)
    if march is None:
        return ()
    game = Realm.of(view)
    route = Marshal.of_action(game).route(march.source, march.destination)
    group = next((each for each in groups(route.among, 1, route.most) if each.id == wanted), None)
    return _forecasts(game, words, march.source, march.destination, group.counts) if group else ()


def _march(
    game: Realm,
    words: Words,
    marshal: Marshal,
    source: Territory,
    to: Territory,
    choices: tuple[str, ...] = (),
    picks: tuple[str, ...] = (),
    hint: str = "",
) -> Action:
    side, route = game.mover, marshal.route(source, to)
    verb = "attack" if to in enemies_of(game, side) else "march"
    has_tokens = any(route.among[AUTOMATON:])
    forecasts = _forecasts(game, words, source, to, _fullest(route))
    most = min(route.most, sum(route.among[:AUTOMATON]))
    return Action(
        choices,
        words(f"action.{verb}", at=place_name(game, words, to)),
        picks,
        icon=icon("sign", verb),
        tone="bad" if verb == "attack" and picks else "plain",
        hint=hint,
        path=(route.escorted if has_tokens and route.escorted else max(route.ways.values())).path,
        forecasts=forecasts,
        party=Party(squads_of(game, words, side, route.among), 1, most, bool(forecasts) or has_tokens),
    )


def _fullest(route: Route) -> list[int]:
    """Where not all may go, the humblest stay."""
    counts = list(route.among)
    for kind in KINDS:
        counts[kind] -= min(counts[kind], max(0, sum(counts[:AUTOMATON]) - route.most))
    return counts


def _forecasts(
    game: Realm, words: Words, source: Territory, to: Territory, counts: Sequence[int]
) -> tuple[Forecast, ...]:
    side, troops = game.mover, troops_of(counts)
    enemies, forecasts = enemies_of(game, side), []
    if warnings := tuple(_warnings(game, words, source, to, counts)):
        forecasts.append(Forecast(words("warning"), notes=warnings))
    if to in enemies:
        attack = attack_forecast(game, words, side, to, troops, counts[AUTOMATON])
        # The action's label names this combat, unless there is another to tell it from.
        forecasts.append(attack if source in enemies or warnings else replace(attack, title=""))
    if source in enemies:
        forecasts.append(
            attack_forecast(game, words, side, source, minus(NO_TROOPS, troops), -counts[AUTOMATON])
        )
    return tuple(forecasts)


def _warnings(
    game: Realm, words: Words, source: Territory, to: Territory, counts: Sequence[int]
) -> Iterator[Note]:
    side, troops = game.mover, troops_of(counts)
    if troops == troops_at(game, side, source):
        if game.board.ground[source] in BUILDINGS or source in game.rifts:
            yield warning(words, "gives_up", "C-4", at=place_name(game, words, source))
        if game.sides[side].automatons.get(source, 0) > counts[AUTOMATON]:
            yield warning(words, "automatons", "C-52")
        if source == game.prisoner and not counts[PRISONER]:
            yield warning(words, "prisoner", "C-46")
    if isinstance(game.rules, GreatEpidemic) and sum(troops) + sum(troops_at(game, side, to)) > HEALTHY_CROWD:
        yield warning(words, "epidemic", game.rules.rule, crowd=HEALTHY_CROWD)
