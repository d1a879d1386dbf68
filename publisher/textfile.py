"""Text files as editors and spreadsheets really save them."""

import codecs
import io
import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from publisher.errors import InputError, Place, Problem, closest

LONGEST_LINE = 20_000_000
_SNIFF = 4096


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


# Bytes that are not UTF-8 are Windows-1252, wherever in the file they turn up.
codecs.register_error("windows-1252-instead", _as_windows_1252)


def as_path(text: str) -> Path:
    """Names are UTF-8 on disk, even where the locale allows only ASCII."""
    try:
        os.fsencode(text)
    except UnicodeEncodeError:
        text = os.fsdecode(text.encode(errors="replace"))
    return Path(text)


def as_text(name: str) -> str:
    """A file's name as text that can be stored."""
    return name.encode(errors="surrogateescape").decode(errors="replace")


def beside(place: Place | None, typed: str) -> Path:
    """A path as typed in a file, which is relative to that file."""
    path = as_path(typed.replace("\\", "/"))
    if typed.startswith(("~/", "~\\")):
        path = path.expanduser()
    return Path(place.file).parent / path if place else path


def open_file(path: Path) -> io.BufferedReader:
    """Open a user's file, or say why it cannot be."""
    try:
        return path.open("rb")
    except FileNotFoundError:
        near = closest(path.name, (each.name for each in path.parent.glob("*")))
        fix = f"Did you mean {near}?" if near else "Check its name and its folder."
        raise InputError(Problem(f"There is no file {path}.", fix)) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        fix = "Name a file that you are allowed to read."
        raise InputError(Problem(f"{path} cannot be read: {reason}.", fix)) from None


def lines_of(stream: BinaryIO, name: str) -> Iterator[str]:
    """The lines of a stream without their ends, one at a time, in whatever encoding it has."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    encoding = _encoding(buffered.peek(_SNIFF)[:_SNIFF], name)
    errors = "windows-1252-instead" if encoding == "utf-8-sig" else "replace"
    text = io.TextIOWrapper(buffered, encoding, errors)
    while line := text.readline(LONGEST_LINE):
        if len(line) == LONGEST_LINE:
            cause = f"A line is over the limit of {LONGEST_LINE:,} characters."
            raise InputError(Problem(cause, "Check that this is the right file.", Place(name)))
        yield line.removesuffix("\n")


def read_text(path: Path, most_bytes: int) -> str:
    """A whole small file, with plain line ends."""
    with open_file(path) as stream:
        return decoded(stream.read(most_bytes + 1), str(path), most_bytes)


def decoded(data: bytes, name: str, most_bytes: int) -> str:
    """The text in a file's bytes, with plain line ends."""
    if len(data) > most_bytes:
        cause = f"The file is over the limit of {most_bytes:,} bytes."
        raise InputError(Problem(cause, "Check that this is the right file.", Place(name)))
    return "".join(line + "\n" for line in lines_of(io.BytesIO(data), name))


def digest_of(path: Path) -> str:
    """Enough to tell that a file has changed."""
    with open_file(path) as stream:
        return digest_of_bytes(stream.read())


def digest_of_bytes(data: bytes) -> str:
    from hashlib import sha256

    return sha256(data).hexdigest()[:16]


def relative(path: Path, start: Path) -> str:
    """The way from a folder to a path, as text that holds when both move to another computer."""
    try:
        return as_text(Path(os.path.relpath(path.resolve(), start.resolve())).as_posix())
    except ValueError:  # on another drive
        return as_text(path.resolve().as_posix())


def is_same_file(first: Path, second: Path) -> bool:
    """Whether both exist and are one, whatever links or differences of case lie between."""
    try:
        return first.samefile(second)
    except (OSError, ValueError):
        return False


def _encoding(head: bytes, name: str) -> str:
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 and min(even, odd) <= len(head) / 50:
        return "utf-16-be" if even > odd else "utf-16-le"
    if even or odd or head.startswith((b"{\\rtf", b"%PDF")):
        fix = "Save it as plain text; from a spreadsheet, save it as CSV."
        raise InputError(Problem("This is not a plain text file.", fix, Place(name)))
    return "utf-8-sig"
