"""A codec for lz-string's Base64 form, since its Python port sets no limit on unpacked size."""

from collections.abc import Iterator
from string import ascii_lowercase, ascii_uppercase, digits
from struct import iter_unpack

_ALPHABET = ascii_uppercase + ascii_lowercase + digits + "+/"
_VALUES = {letter: at for at, letter in enumerate(_ALPHABET)} | {"-": 63}  # the form for links
_REVERSED = [int(f"{value:06b}"[::-1], 2) for value in range(64)]
_NARROW, _WIDE, _END = range(3)  # codes for a new 8-bit character, a 16-bit one, and the end


def compress(text: str) -> str:
    """Compress text to lz-string's Base64 form.

    The method is LZW, in which each code names a phrase met before.
    """
    bits: list[str] = []
    codes: dict[str, int] = {}
    unsent: set[str] = set()
    known = _END  # the highest code that the reader could expect, which sets the width

    def put(value: int, width: int) -> None:
        bits.append(f"{value:0{width}b}"[::-1])

    def send(phrase: str) -> None:
        nonlocal known
        if phrase in unsent:
            unsent.remove(phrase)
            is_wide = ord(phrase) > 0xFF
            put(_WIDE if is_wide else _NARROW, known.bit_length())
            put(ord(phrase), 16 if is_wide else 8)
            known += 1
        else:
            put(codes[phrase], known.bit_length())
        known += 1

    phrase = ""
    for (unit,) in iter_unpack(">H", text.encode("utf-16-be")):  # as JavaScript counts characters
        letter = chr(unit)
        if letter not in codes:
            codes[letter] = len(codes) + 3
            unsent.add(letter)
        if phrase + letter not in codes:
            send(phrase)
            codes[phrase + letter] = len(codes) + 3
            phrase = ""
        phrase += letter
    if phrase:
        send(phrase)
    put(_END, known.bit_length())
    stream = "".join(bits)
    stream += "0" * (6 - len(stream) % 6)
    packed = "".join(_ALPHABET[int(stream[at : at + 6], 2)] for at in range(0, len(stream), 6))
    return packed + "=" * (-len(packed) % 4)


def decompress(packed: str, most: int) -> str:
    """Unpack lz-string's Base64 form, or raise ValueError if damaged or over `most` characters."""
    sixes, held, count = _sixes(packed), 0, 0

    def take(width: int) -> int:
        nonlocal held, count
        while count < width:
            held, count = held | next(sixes) << count, count + 6
        value, held, count = held & (1 << width) - 1, held >> width, count - width
        return value

    phrases, parts, length = ["", "", ""], list[str](), 0
    while True:
        # After the first, a code may name the very phrase that it is about to add.
        highest = len(phrases) if parts else _END
        if (code := take(highest.bit_length())) == _END:
            return "".join(parts)
        if code in (_NARROW, _WIDE):
            phrases.append(chr(take(8 if code == _NARROW else 16)))
            code = len(phrases) - 1
        elif code > highest:
            raise ValueError("an unknown phrase")
        phrase = phrases[code] if code < len(phrases) else parts[-1] + parts[-1][0]
        if parts:
            phrases.append(parts[-1] + phrase[0])
        parts.append(phrase)
        if (length := length + len(phrase)) > most:
            raise ValueError("too long")


def _sixes(packed: str) -> Iterator[int]:
    """Yield the six bits of each letter, with the first bit lowest."""
    for letter in packed.rstrip("=$"):
        if letter not in _VALUES:
            break
        yield _REVERSED[_VALUES[letter]]
    raise ValueError("cut short")
