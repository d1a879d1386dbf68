"""Names the colours that the shipped pictures are painted in."""

from publisher.page.values import Color

_CODES = {
    "red": "e0282e",
    "rose": "f0508c",
    "pink": "ffb3c9",
    "peach": "ffd0a8",
    "orange": "f5761a",
    "amber": "dc8500",
    "gold": "ffb81c",
    "yellow": "ffdd33",
    "cream": "fff0c2",
    "lime": "a5d93f",
    "green": "2a9d48",
    "teal": "12a0a0",
    "ice": "cdeafc",
    "sky": "6cc5f5",
    "blue": "2480dc",
    "violet": "9a63e0",
    "purple": "6a38ad",
    "tan": "e3ad6b",
    "brown": "a3622d",
    "silver": "bcc6d4",
    "slate": "6b7a90",
    "coal": "383447",
    "ink": "000000",
}
CRAYONS = {
    name: Color(*(level / 255 for level in bytes.fromhex(code))) for name, code in _CODES.items()
}
