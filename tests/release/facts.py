"""A record in lines of text: each is a subject, and the words that hold of it."""

from pathlib import Path

Facts = dict[str, list[str]]


def read(path: Path) -> Facts:
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return {subject: words.split() for subject, _, words in (line.partition(" ::") for line in lines)}


def text(facts: Facts) -> str:
    return "".join(f"{' '.join([subject, '::', *words])}\n" for subject, words in facts.items())


def missing(these: Facts, among: Facts) -> list[str]:
    gone = [subject for subject in these if subject not in among]
    kept = [(subject, word) for subject, words in these.items() if subject in among for word in words]
    return gone + [f"{subject} :: {word}" for subject, word in kept if word not in among[subject]]
