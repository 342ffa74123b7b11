import http.client
import json
import struct
import zlib
from contextlib import closing
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from tablee.kit import photos
from tests.server.harness import bearer, problem
from tests.server.phones import begin_sitting, picture

BOARD = "photos.board"


def kept(phone):
    response = phone.ask("GET", f"/photos/{phone.value(BOARD)}").raise_for_status()
    assert response.headers["content-type"] == "image/jpeg"
    return Image.open(BytesIO(response.content))


def png_that_claims(width, height):
    file = picture()
    header = b"IHDR" + struct.pack(">II", width, height) + file[24:29]
    return file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]


@pytest.mark.parametrize(
    ("options", "colour"),
    [
        ({"format": "JPEG"}, (255, 0, 0)),
        ({"format": "JPEG", "mode": "CMYK", "colour": (0, 255, 255, 0)}, (255, 0, 0)),
        ({"format": "MPO", "save_all": True, "append_images": [Image.new("RGB", (4, 4))]}, (255, 0, 0)),
        ({"format": "WEBP"}, (255, 0, 0)),
        ({"mode": "P"}, (255, 0, 0)),
        ({"mode": "RGBA", "colour": (0, 0, 0, 0)}, (255, 255, 255)),
        ({"mode": "I;16", "colour": 2**15}, (128, 128, 128)),
    ],
)
def test_a_picture_is_kept_as_it_looks(host, options, colour):
    host.shared().upload(picture(**options)).raise_for_status()
    assert kept(host).size == (40, 20)
    assert kept(host).getpixel((5, 5)) == pytest.approx(colour, abs=4)


def test_a_photo_is_turned_upright_scaled_down_and_stripped(host):
    exif, photo, file = Image.Exif(), Image.new("RGB", (4096, 512), "white"), BytesIO()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Model] = 6, "Ana's phone"
    photo.paste("black", (0, 0, 2048, 512))
    photo.save(file, "JPEG", exif=exif, comment="Ana's home", xmp=b"Ana's street")
    host.upload(file.getvalue()).raise_for_status()
    image = kept(host)
    assert b"Ana" not in image.fp.getvalue()
    assert (image.size, dict(image.getexif())) == ((256, 2048), {})
    assert (image.getpixel((9, 9)), image.getpixel((9, 2000))) == ((0, 0, 0), (255, 255, 255))


@pytest.mark.parametrize(
    "file",
    [
        b"",
        b"<svg xmlns='http://www.w3.org/2000/svg'/>",
        picture(format="GIF"),
        picture((400, 400), format="JPEG")[:-900],
        picture((400, 400))[:100],
    ],
    ids=["empty", "svg", "gif", "cut jpeg", "cut png"],
)
def test_what_is_no_picture_is_refused(host, file):
    response = host.upload(file)
    assert (problem(response), host.read()["revision"]) == ((415, "not_a_picture"), 0)
    assert "JPEG, PNG or WebP" in response.json()["detail"]


def test_too_many_pixels_are_refused_undecoded(host):
    response = host.upload(png_that_claims(60_000, 60_000))
    assert problem(response) == (413, "photo_too_large")
    assert "50 megapixels" in response.json()["detail"]


def test_too_many_bytes_are_refused_before_they_are_sent(site, host):
    with closing(http.client.HTTPConnection(site.url.removeprefix("http://"), timeout=30)) as connection:
        headers = bearer(host.key) | {"content-length": str(photos.MOST_BYTES + 1)}
        connection.request("POST", f"/api/sittings/{host.sitting}/photos?tap=a&target={BOARD}", None, headers)
        response = connection.getresponse()
        body = json.load(response)
    assert (response.status, body["code"]) == (413, "photo_too_large")
    assert "30 MiB" in body["detail"]


def test_too_many_bytes_are_refused_when_their_number_is_not_announced(host):
    assert problem(host.upload(bytes(2**20) for _ in range(31))) == (413, "photo_too_large")


def test_a_photo_goes_only_in_a_photo_s_place_and_only_as_a_picture(host):
    assert problem(host.upload(picture(), "names.0")) == (400, "bad_request")
    assert problem(host.upload(picture(), "photos.ceiling")) == (409, "stale")
    assert problem(host.send(BOARD, to="0" * 64)) == (400, "illegal_choice")


def test_undo_brings_the_former_photo_back(host):
    host.upload(picture((10, 10)))
    host.upload(picture((20, 20)), tap="second")
    host.upload(picture((20, 20)), tap="second")
    removal = host.enter(BOARD)
    assert (host.value(BOARD), host.read()["revision"]) == (None, 3)
    host.undo(removal)
    assert kept(host).size == (20, 20)
    host.undo("second")
    assert kept(host).size == (10, 10)


def test_a_photo_is_its_sitting_s_alone_and_goes_with_it(site, host):
    host.upload(picture())
    assert problem(begin_sitting(site).ask("GET", f"/photos/{host.value(BOARD)}")) == (404, "not_found")
    host.owner.ask("DELETE").raise_for_status()
    for table in ("photos", "entries", "notebooks"):
        assert site.sql(f"SELECT * FROM {table} WHERE sitting_id = ?", host.sitting) == []
