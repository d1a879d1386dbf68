"""The kinds of picture file that are taken, and the refusal of a phone's HEIC."""

from pathlib import PurePath

from publisher.base.errors import Invalid

SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".avif", ".tif", ".tiff", ".bmp", ".gif")
# These are Pillow's names for them. It would hand other formats to outside programs.
FORMATS = ("PNG", "JPEG", "TIFF", "WEBP", "AVIF", "BMP", "GIF")
HEIC_SUFFIXES = (".heic", ".heif", ".hif")

_HEIC_BRANDS = {b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx"}


def refuse_heic(path: PurePath, start: bytes) -> None:
    """Raise Invalid if a file's name or its first bytes show that it is a HEIC picture."""
    end = min(int.from_bytes(start[:4]), 256) if start[4:8] == b"ftyp" else 0
    brands = {start[at : at + 4] for at in range(8, end, 4)}
    if path.suffix.lower() in HEIC_SUFFIXES or brands & _HEIC_BRANDS:
        raise Invalid(
            f"{path.name} is a HEIC picture, which cannot be used.",
            "Export it as a JPEG: a new name is not enough. On an iPhone, save it to Files, hold "
            "it, and choose Quick Actions, then Convert Image. On Android, open it in the photo "
            "editor and save a copy as JPEG.",
        )
