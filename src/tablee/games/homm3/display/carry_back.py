"""What a classic combat leaves a side to do with the real box."""

from collections import Counter
from collections.abc import Iterator

from tablee.engine.secrecy import Pile
from tablee.games.homm3.display.belongings import token_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.sides import leader_face
from tablee.games.homm3.rules.aftermath import TRIBUTE
from tablee.games.homm3.rules.heroes import expert_allowance
from tablee.games.homm3.rules.morale import has_morale
from tablee.games.homm3.state import Heroes
from tablee.kit.piles import faces
from tablee.kit.scene import Chores, Ledger, Note
from tablee.kit.words import Words


def ledger(game: Heroes, words: Words, seat: int, *, owes_tribute: bool = False) -> Ledger:
    face = leader_face(game, words, seat)
    assert face
    unchanged = Note(words("carry.unchanged"), icon=icon("sign", "army"), muted=True)
    debts = _unpaid_tribute(game, words, seat) if owes_tribute else ()
    lists = (
        Chores(words("carry.units"), tuple(_units(game, words, seat)) or (unchanged,)),
        Chores(words("carry.gains"), (*_gains(game, words, seat), *debts, *_morale(game, words, seat))),
        Chores(words("carry.cards"), tuple(_cards(game, words, seat))),
    )
    return Ledger(seat, face, tuple(each for each in lists if each.chores))


def _units(game: Heroes, words: Words, seat: int) -> Iterator[Note]:
    for change in ("lost", "flipped", "reinforced", "summoned"):
        for unit in (game.units[id] for id in getattr(game.carry_back[seat], change)):
            # A faction's unit and a neutral one may bear the same name.
            name = words("carry.neutral" if unit.side == "neutral" else f"unit.{unit.card}", unit=unit.card)
            yield Note(words(f"carry.{change}", side=unit.side), name, icon("unit", unit.card, game.pack))


def _gains(game: Heroes, words: Words, seat: int) -> Iterator[Note]:
    player, back = game.players[seat], game.carry_back[seat]
    experience = icon("sign", "experience")
    if back.to_top_level:
        top = game.pack.levels.top
        yield Note(words("carry.top_level.text"), words("carry.top_level", n=top), experience)
    elif back.experience:
        yield Note(words("carry.experience.text"), words("carry.experience", n=back.experience), experience)
    elif player.hero:
        yield Note(words("carry.no_experience"), icon=experience, muted=True)
    if back.gold:
        text = words("carry.received" if back.gold > 0 else "carry.paid", n=player.stock.gold)
        yield Note(text, words("carry.gold", n=back.gold), icon("sign", "gold"))
    if player.hero and player.expert_uses < (most := expert_allowance(game, seat)):
        text = words("carry.expert.text", n=player.expert_uses, most=most)
        yield Note(text, words("carry.expert"), icon("sign", "expert"))
    for id in player.buildings:
        if game.pack.buildings[id].most_cubes:
            yield Note(words("carry.cubes", n=player.cubes), words(f"building.{id}"), icon("sign", "cube"))


def _unpaid_tribute(game: Heroes, words: Words, seat: int) -> Iterator[Note]:
    """An army has no gold unless it is given some, but its player may."""
    if (unpaid := TRIBUTE + game.carry_back[seat].gold) > 0:
        text = words("carry.tribute.text", n=TRIBUTE, unpaid=unpaid)
        yield Note(text, words("carry.tribute"), icon("sign", "gold"))


def _morale(game: Heroes, words: Words, seat: int) -> Iterator[Note]:
    player, title, picture = game.players[seat], words("scene.morale"), icon("sign", "morale")
    if player.morale:
        yield Note(words("carry.morale_cards", cards=faces(player.morale)), title, picture)
    if player.morale_token:
        token = token_face(words, player.morale_token)
        yield Note(words("carry.token"), token.title, token.icon)
    elif has_morale(game, seat) and not player.morale:
        yield Note(words("carry.no_morale_card" if game.morale_decks else "carry.no_token"), title, picture)
    if player.loses_hand:
        yield Note(words("carry.loses_hand.text"), words("carry.loses_hand"), icon("sign", "discard"))


def _cards(game: Heroes, words: Words, seat: int) -> Iterator[Note]:
    player = game.players[seat]
    if not player.hero:
        return

    def line(name: str, pile: Pile, text: str = "", muted: bool = False) -> Note:
        title = words("carry.pile", name=words(f"scene.{name}"), n=len(pile))
        return Note(text or _names(words, pile), title, icon("sign", name), muted=muted)

    is_known = all(faces(player.hand))
    yield line("hand", player.hand, "" if is_known else words("carry.secret"), muted=not is_known)
    yield line("discard", player.discard, muted=not player.discard)
    for name, pile in (("table", player.table), ("removed", player.removed)):
        if pile:
            yield line(name, pile)
    yield line("deck", player.deck, words("carry.deck"), muted=True)


def _names(words: Words, pile: Pile) -> str:
    counts = Counter(words(f"card.{card}") for card in faces(pile))
    names = (name if n == 1 else words("carry.copies", name=name, n=n) for name, n in counts.items())
    return ", ".join(names) or words("carry.empty")
