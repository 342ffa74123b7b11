"""The phones of a sitting, over HTTP."""

import json
from contextlib import contextmanager
from dataclasses import dataclass, replace
from io import BytesIO
from uuid import uuid4

from PIL import Image

from tests.server.harness import Site, bearer


def begin_sitting(site, scenario="duel/plain", names=("Ana", ""), **fields):
    return host_of(
        site, site.http.post("/api/sittings", json={"scenario": scenario, "names": names} | fields)
    )


def host_of(site, response):
    keys = response.raise_for_status().json()
    return Phone(site, keys["id"], keys["host_key"])


def import_sitting(site, file):
    return site.http.post("/api/sittings/import", content=file, headers=site.owner)


def picture(size=(40, 20), colour="red", format="PNG", mode="RGB", **options):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, format, **options)
    return file.getvalue()


@dataclass(frozen=True)
class Phone:
    site: Site
    sitting: str
    key: str

    def ask(self, method, path="", headers=None, **options):
        headers = bearer(self.key) | (headers or {})
        return self.site.http.request(
            method, f"/api/sittings/{self.sitting}{path}", headers=headers, **options
        )

    def read(self, path="", **params):
        return self.ask("GET", path, params=params).raise_for_status().json()

    @property
    def owner(self):
        return replace(self, key=self.site.owner_key)

    def shared(self):
        """Another phone, which has scanned this one's QR code."""
        return replace(self, key=self.read("/keys")["shared_key"])

    def claim(self, seat):
        return replace(self, key=self.ask("POST", f"/seats/{seat}").raise_for_status().json()["key"])

    def send(self, target, **fields):
        return self.ask("POST", "/taps", json={"id": uuid4().hex, "target": target} | fields)

    def tap(self, target, *replies, **fields):
        """The last response, once these replies have been given in turn."""
        fields = {"id": uuid4().hex, "replies": {}} | fields
        for reply in replies:
            fields["replies"][self.send(target, **fields).json()["question"]["id"]] = reply
        return self.send(target, **fields)

    def enter(self, target, *replies, **fields):
        """The new entry's id."""
        return self.tap(target, *replies, **fields).raise_for_status().json()["entry"]["id"]

    def undo(self, entry, lang="en"):
        return self.ask("POST", "/undo", json={"entry": entry}, params={"lang": lang})

    def upload(self, file, target="photos.board", tap=None):
        return self.ask("POST", "/photos", content=file, params={"tap": tap or uuid4().hex, "target": target})

    def value(self, target):
        return shown(self.read(), target)

    def export(self):
        return self.owner.ask("GET", "/export").raise_for_status().content

    @contextmanager
    def following(self, **fields):
        """A tab, and the first state that it got."""
        with self.site.tab() as tab:
            tab.socket.send(json.dumps({"type": "follow", "sitting": self.sitting, "key": self.key} | fields))
            yield tab, tab.next().get("state")


def shown(state, target):
    """A field's value or a photo's checksum, or None if the screen has none."""
    items = (item for tab in state["screen"]["tabs"] for block in tab["blocks"] for item in block["items"])
    item = next((each for each in items if each.get("target") == target), {})
    return item.get("value", item.get("checksum"))
