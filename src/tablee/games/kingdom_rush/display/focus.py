"""What is being resolved: the tower, hero or spell that fires, a retreat, a twist, or a tower to share."""

from tablee.engine.match import View
from tablee.games.kingdom_rush.display.icons import stat
from tablee.games.kingdom_rush.display.ids import hero_piece, reach_cells, tower_pieces
from tablee.games.kingdom_rush.display.story_faces import twist_face
from tablee.games.kingdom_rush.display.team_faces import spell_face
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.rules.heroes import Retreat
from tablee.games.kingdom_rush.state import Blink, HeroId, Kingdom, Orders, Task, Volley
from tablee.kit.scene import Card, Focus, Forecast
from tablee.kit.words import Words


def focus(game: Kingdom, words: Words, view: View) -> Focus | None:
    """A reader who is still playing is not distracted with what team-mates do."""
    if isinstance(view.step, Retreat):
        return _hero_focus(game, words, view.step.hero)
    if game.phase == 5 and game.towers:
        return Focus(words(f"tower.{game.towers[0].card}"), tower_pieces(game)[0])
    if game.phase == 1 and game.twist:
        face = twist_face(game.pack, words, game.twist)
        return Focus(face.subtitle, forecasts=(Forecast(face.title, notes=face.notes),))
    seats = (view.decision.seat,) if view.decision else view.waiting_for
    return next(filter(None, (_task_focus(game, words, game.players[seat].task) for seat in seats)), None)


def attacker_name(pack: Pack, words: Words, by: str, card: str) -> str:
    """Of what makes a volley: a tower, a spell, a hero or one of its abilities."""
    return words(f"{'ability' if by == 'hero' and card in pack.abilities else by}.{card}")


def attacker_piece(game: Kingdom, by: str, attacker: int) -> str:
    """Empty for a spell, and for an attacker that has gone since."""
    if by == "hero":
        return hero_piece(game.heroes[attacker].card) if attacker < len(game.heroes) else ""
    return tower_pieces(game)[attacker] if by == "tower" and attacker < len(game.towers) else ""


def _task_focus(game: Kingdom, words: Words, task: Task) -> Focus | None:
    match task:
        case Volley(by=by, card=card, shots=shots):
            return Focus(
                attacker_name(game.pack, words, by, card),
                attacker_piece(game, by, task.attacker),
                cover=reach_cells(game, shots),
                stats=()
                if task.targets == "each"
                else (stat(words, "shots", len(shots), "K-12", sign="target"),),
                cards=(Card("focus", spell_face(game.pack, words, card)),) if by == "spell" else (),
            )
        case Orders(hero) | Blink(hero):
            return _hero_focus(game, words, hero)
    return None


def _hero_focus(game: Kingdom, words: Words, hero: HeroId) -> Focus:
    card = game.heroes[hero].card
    return Focus(words(f"hero.{card}"), hero_piece(card))
