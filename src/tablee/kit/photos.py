"""Makes an upload into the picture that is kept: upright, small, and with no trace of where it was taken."""

from io import BytesIO
from threading import Lock
from typing import Literal

from PIL import Image, ImageOps

from tablee.engine.errors import TableeError

MOST_BYTES = 30 * 2**20
MOST_PIXELS = 50_000_000
MOST_JPEG_PIXELS = 250_000_000
"""Unless it is progressive, a JPEG is scaled down as it is decoded, and takes far less memory."""
LONGEST_SIDE = 2048
QUALITY = 85
FORMATS = ("JPEG", "PNG", "WEBP")

# Pillow's own bound is below what some phones take, and ours is checked before any decoding.
Image.MAX_IMAGE_PIXELS = None
_one_at_a_time = Lock()


class PhotoError(TableeError):
    def __init__(self, code: Literal["not_a_picture", "photo_too_large"], detail: str) -> None:
        super().__init__(detail)
        self.code = code


def develop(upload: bytes) -> bytes:
    """A JPEG."""
    if len(upload) > MOST_BYTES:
        raise too_large(f"{MOST_BYTES // 2**20} MiB")
    try:
        with _one_at_a_time, Image.open(BytesIO(upload), formats=FORMATS) as image:
            picture = _scaled_down(image)
    except PhotoError:
        raise
    except Exception:
        # Decoders raise all kinds of errors on a damaged file.
        raise PhotoError(
            "not_a_picture", "This file is not a picture, or it is damaged. Send a JPEG, PNG or WebP photo."
        ) from None
    # A new image has none of the metadata, and is white behind what was transparent.
    kept, file = Image.new("RGB", picture.size, "white"), BytesIO()
    kept.paste(picture, mask=picture)
    kept.save(file, "JPEG", quality=QUALITY)
    return file.getvalue()


def is_developed(file: bytes) -> bool:
    """Whether `develop` could have made it."""
    try:
        with Image.open(BytesIO(file), formats=["JPEG"]) as image:
            is_bare = image.format == "JPEG" and [name for name, _ in image.applist] == ["APP0"]  # type: ignore[attr-defined]
            is_small = max(image.size) <= LONGEST_SIDE
            image.draft(None, (1, 1))
            return is_bare and is_small and image.load() is not None
    except Exception:
        return False


def too_large(limit: str) -> PhotoError:
    return PhotoError("photo_too_large", f"This photo is over the limit of {limit}. Send a smaller one.")


def _scaled_down(image: Image.Image) -> Image.Image:
    # Phones that add a depth map or a gain map to a JPEG make it an MPO.
    is_light = image.format in ("JPEG", "MPO") and not image.info.get("progressive")
    most = MOST_JPEG_PIXELS if is_light else MOST_PIXELS
    if image.width * image.height > most:
        raise too_large(f"{most // 10**6} megapixels")
    scale = min(1, LONGEST_SIDE / max(image.size))
    image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
    if image.mode == "I;16":
        image = image.point(lambda level: level / 256)
    picture = image.convert("RGBA")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return ImageOps.exif_transpose(picture)
