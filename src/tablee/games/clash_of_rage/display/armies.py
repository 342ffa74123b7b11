"""The armies on the map: a piece for each side in each territory."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.display.forecasts import attack_forecast, attack_odds, facing, tone_of
from tablee.games.clash_of_rage.display.hindrances import hindrance
from tablee.games.clash_of_rage.display.icons import icon, stat
from tablee.games.clash_of_rage.display.ids import army_id
from tablee.games.clash_of_rage.display.names import colours, counted, place_name, seat_running
from tablee.games.clash_of_rage.display.signs import army_stats, squads, squads_of, total_health, values_text
from tablee.games.clash_of_rage.pack import Pack
from tablee.games.clash_of_rage.rules.actions import attacked
from tablee.games.clash_of_rage.rules.marching import Marshal, fresh_legs
from tablee.games.clash_of_rage.rules.profiles import Loadout, Profile, loadout_of, profile_of
from tablee.games.clash_of_rage.rules.wounds import AUTOMATON_HEALTH
from tablee.games.clash_of_rage.state import ELVES, Realm, SideId
from tablee.games.clash_of_rage.troops import AUTOMATON, TEMPLAR, VASCONIS, troops_of
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note, Piece, Stat
from tablee.kit.words import Words, capital, percent


def armies(game: Realm, words: Words) -> Iterator[Piece]:
    fought = game.combat.territory if game.combat else ""
    for side in game.side_ids:
        own, loadout, reach = game.sides[side], loadout_of(game, side), _reach(game, side)
        profile, seat, is_played = (
            profile_of(game, side, loadout),
            seat_running(game, side),
            game.is_played(side),
        )
        acts = game.orders is not None and game.mover == side
        fronts, marches = (attacked(game), bool(game.action.legs)) if acts else ([], False)
        for at in sorted({*own.armies, *own.automatons}):
            counts = (*own.armies.get(at, (0,) * AUTOMATON), own.automatons.get(at, 0))
            stats: tuple[Stat, ...] = ()
            outlook: tuple[Note, ...] = ()
            if at in fronts and at != fought:
                wins = attack_odds(game, *facing(game, side, at)).wins
                stats = (stat(words, "odds", percent(words, wins), "C-23", tone_of(wins)),)
                outlook = attack_forecast(game, words, side, at).notes
            if marches and (why := hindrance(game, words, at)):
                outlook = (why, *outlook)
            place = place_name(game, words, at)
            face = _face(game.pack, words, own.clan, profile, loadout, counts, place, is_played)
            yield Piece(
                army_id(side, at),
                at,
                seat,
                replace(face, notes=face.notes + outlook) if outlook else face,
                rank="elves" if side == ELVES else "",
                stats=stats,
                active=at == fought,
                spent=marches and at not in reach and at not in fronts,
                reach=tuple(reach.get(at, ())),
                squads=squads_of(game, words, side, counts),
            )


def _reach(game: Realm, side: SideId) -> dict[Territory, list[Territory]]:
    """Where each army could still go in this action, or could in its next."""
    reach = defaultdict(list)
    if game.is_played(side) and game.sides[side].armies:
        acts = game.orders is not None and game.mover == side
        marshal = Marshal.of_action(game) if acts else Marshal(game, side, fresh_legs(game, side))
        for march in marshal.marches():
            reach[march.source].append(march.destination)
    return reach


@remembered
def _face(
    pack: Pack,
    words: Words,
    clan: str,
    profile: Profile,
    loadout: Loadout,
    counts: tuple[int, ...],
    place: str,
    is_played: bool,
) -> Face:
    key, troops = colours(clan), troops_of(counts)
    present = [squad for squad, count in enumerate(counts) if count]
    titles, figures = counted(pack, words, clan, counts), squads(pack, words, clan, counts)
    notes = (
        Note(_squad_text(pack, words, profile, loadout, squad), title, each.icon)
        for squad, title, each in zip(present, titles, figures, strict=True)
    )
    return Face(
        words(f"clan.{key}"),
        icon("clan", key, pack),
        key,
        capital(place),
        army_stats(pack, words, profile.force(troops), total_health(profile, counts)) if any(troops) else (),
        tuple(notes),
        (Note(words("army.text"), rule="C-28") if is_played else Note(words("army.garrison"), rule="C-7"),),
    )


def _squad_text(pack: Pack, words: Words, profile: Profile, loadout: Loadout, squad: int) -> str:
    if squad == AUTOMATON:
        return words("army.automatons", health=AUTOMATON_HEALTH)
    cards = (words(f"card.{card}") for card in loadout[TEMPLAR if squad == VASCONIS else squad])
    return " · ".join((values_text(pack, words, profile.kinds[squad]), *cards))
