"""Everyday handling of piles of cards."""

from collections.abc import Iterable

from tablee.engine.secrecy import EVERYONE, Card, Pile


def new_pile(origin: str, faces: Iterable[str]) -> Pile:
    """Cards out of the box, face up."""
    return [Card(face, origin, origin, EVERYONE) for face in faces]


def faces(pile: Pile) -> tuple[str, ...]:
    return tuple([card.face for card in pile])


def kinds(pile: Pile) -> list[str]:
    """Each face once. Sorted, so that a list of choices tells nothing of the pile's order."""
    return sorted({card.face for card in pile})


def holds(pile: Pile, face: str) -> bool:
    return bool(pile) and face in faces(pile)


def take(pile: Pile, face: str) -> Card:
    """Remove a card by its face. Of two copies, the one that all know goes, as it gives less away."""
    for index, card in enumerate(pile):
        if card.face == face and card.known == EVERYONE:
            return pile.pop(index)
    return pile.pop(faces(pile).index(face))


def move(source: Pile, face: str, destination: Pile) -> None:
    destination.append(take(source, face))


def move_all(source: Pile, destination: Pile) -> None:
    destination.extend(source)
    source.clear()
