"""A hero's activation: a move, then one action (K-22, K-25, K-26, K-48, K-111)."""

from tablee.games.kingdom_rush.choices import DONE, Move
from tablee.games.kingdom_rush.rules.heroes import heal, heroes_on_map, ready_abilities
from tablee.games.kingdom_rush.rules.volleys import can_fire, shots_of
from tablee.games.kingdom_rush.rules.walking import way_to
from tablee.games.kingdom_rush.state import Blink, Hero, HeroId, Kingdom, Orders, Volley
from tablee.kit.picks import Pick, pick

ATTACK = pick("attack")
RECOVER = pick("recover")


def idle_heroes(game: Kingdom, seat: int) -> list[HeroId]:
    """Those that the seat may still activate this round."""
    idle = []
    for id, hero in enumerate(game.heroes):
        is_free = hero.seat == seat and hero.health and not hero.activated
        if is_free and (hero.role == "main" or (hero.role == "bench" and _bench_is_open(game))):
            idle.append(id)
    return idle


def _bench_is_open(game: Kingdom) -> bool:
    return not any(hero.role == "bench" and hero.activated for hero in game.heroes)


def walk(game: Kingdom, choice: Move) -> Orders:
    hero = game.heroes[choice.hero]
    path = way_to(game, hero, choice.space)
    hero.space, hero.block, hero.activated = choice.space, choice.block, True
    key = "hero_engaged" if choice.block else "hero_moved" if len(path) > 1 else "hero_stayed"
    game.emit(key, "K-24" if choice.block else "K-22", seat=hero.seat, hero=hero.card, path=path)
    return Orders(choice.hero)


def blink(game: Kingdom, choice: Move) -> Volley:
    hero = game.heroes[choice.hero]
    game.emit("hero_blinked", "K-111", seat=hero.seat, hero=hero.card, path=(hero.space, choice.space))
    hero.space, hero.block = choice.space, choice.block
    return hero_volley(game, choice.hero)


def hero_volley(game: Kingdom, id: HeroId, ability: str = "") -> Volley:
    """Its basic attack, or an ability's, from where it stands."""
    hero = game.heroes[id]
    card = game.pack.abilities.get(ability)
    attack = (card and card.attack) or game.pack.heroes[hero.card].attack
    return Volley(
        by="hero",
        attacker=id,
        card=ability or hero.card,
        damage="true",
        shots=shots_of(game.pack, attack, hero.space),
        targets=attack.targets,
        grace=card is not None and card.effect == "grace",
    )


def possible_actions(game: Kingdom, id: HeroId) -> list[Pick]:
    """An action that could change nothing is left out."""
    hero = game.heroes[id]
    actions = [ATTACK] if can_fire(game, hero_volley(game, id)) else []
    actions += [pick("use", ability) for ability in ready_abilities(hero) if _is_of_use(game, id, ability)]
    if not hero.block and (hero.exhausted or (is_hurt(game, hero) and game.rules.recovery_heals(game))):
        actions.append(RECOVER)
    return [*actions, DONE]


def act(game: Kingdom, id: HeroId, choice: Pick) -> Volley | Blink | None:
    """Gives what the player goes on with."""
    hero = game.heroes[id]
    if choice.verb == "attack":
        game.emit("hero_attacked", "K-22", seat=hero.seat, hero=hero.card)
        return hero_volley(game, id)
    if choice.verb == "use":
        return _use(game, id, choice.name)
    if choice.verb == "recover":
        hero.exhausted = ()
        game.emit("hero_recovered", "K-26", seat=hero.seat, hero=hero.card)
        if game.rules.recovery_heals(game):
            heal(game, hero, "K-26")
    else:
        game.emit("hero_waited", "K-22", seat=hero.seat, hero=hero.card)
    return None


def is_hurt(game: Kingdom, hero: Hero) -> bool:
    return hero.health < game.pack.heroes[hero.card].health


def possible_graces(game: Kingdom) -> list[Pick]:
    return [pick("heal", hero.card) for hero in _hurt_on_map(game)] or [DONE]


def grace(game: Kingdom, choice: Pick) -> None:
    for hero in game.heroes:
        if hero.card == choice.name:
            heal(game, hero, "K-111")


def _hurt_on_map(game: Kingdom) -> list[Hero]:
    return [hero for hero in heroes_on_map(game) if is_hurt(game, hero)]


def _is_of_use(game: Kingdom, id: HeroId, ability: str) -> bool:
    card = game.pack.abilities[ability]
    if card.effect == "blink":
        # It would take the hero farther than the twist allows (K-102).
        return game.under_twist("exhaustion") is None
    return (
        card.effect == "shield"
        or (card.effect == "grace" and bool(_hurt_on_map(game)))
        or (card.heal > 0 and is_hurt(game, game.heroes[id]))
        or can_fire(game, hero_volley(game, id, ability))
    )


def _use(game: Kingdom, id: HeroId, ability: str) -> Volley | Blink:
    hero, card = game.heroes[id], game.pack.abilities[ability]
    hero.exhausted += (ability,)
    hero.shielded = card.effect == "shield"
    game.emit("ability_used", "K-26", seat=hero.seat, hero=hero.card, ability=ability)
    heal(game, hero, "K-111", card.heal)
    return Blink(id) if card.effect == "blink" else hero_volley(game, id, ability)
