"""`puzzles.json` as a file: its name, its version, and the least that it must hold."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from publisher.base.errors import InputError, Place, Problem, later_format
from publisher.base.textfile import digest_of_bytes, read_text

FILE = "puzzles.json"
FORMAT = 4
EARLIER, WORK = "earlier", ".unfinished"  # the folders in which a build keeps other files
MOVES = "moves.json"  # in WORK, for as long as new files are going into place
SHARED = "shared/"  # starts the slot of a puzzle that several students may get
MOST_BYTES = 500_000_000
_PUZZLES = ', "puzzles": [\n'


def manifest_text(head: Mapping[str, Any], entries: Iterable[Mapping[str, Any]]) -> str:
    """Return the text of a manifest, ending in a seal: a digest that shows any later edit.

    Each puzzle has a line of its own, so that the file is easy to read.
    """
    lines = ",\n".join(f" {json.dumps(entry)}" for entry in entries)
    text = f"{json.dumps({'format': FORMAT, **head})[:-1]}{_PUZZLES}{lines}\n]"
    return f'{text}, "seal": "{digest_of_bytes(text.encode())}"}}\n'


def is_sealed(text: str) -> bool:
    """Tell whether a manifest's text still matches its seal, and so is as a build wrote it."""
    body, _, seal = text.rpartition(', "seal": ')
    return seal == f'"{digest_of_bytes(body.encode())}"}}\n'


def sealed_head(path: Path) -> dict[str, Any]:
    """Return a manifest's fields less its puzzles, or none if it is missing or has been edited."""
    with suppress(InputError, OSError, ValueError):
        if path.is_file() and is_sealed(text := read_text(path, MOST_BYTES, "utf-8")):
            return dict(json.loads(text.partition(_PUZZLES)[0] + "}"))
    return {}


def folders_with_manifests(folder: Path, most_folders: int = 100_000) -> Iterator[Path]:
    """Yield each folder at or below `folder` that holds a manifest, the nearest first."""
    waiting = [folder]
    for current in islice(waiting, most_folders):
        with suppress(OSError):
            if (current / FILE).exists():
                yield current
            inside = sorted(  # sorted as text, because Windows ignores case in sorting paths
                inner.path
                for inner in os.scandir(current)
                if inner.is_dir(follow_symlinks=False)
                and inner.name != EARLIER
                and not inner.name.startswith(".")
            )
            waiting += map(Path, inside)


def manifest_fields(path: Path, fix: str) -> dict[str, Any]:
    """Read a manifest's JSON fields. Raise InputError, with `fix` as advice, if it is damaged."""
    place = Place(str(path))
    try:
        fields = json.loads(read_text(path, MOST_BYTES))
    except (ValueError, RecursionError) as error:
        place = place._replace(line=getattr(error, "lineno", None))
        raise InputError(Problem("It is cut short or damaged.", fix, place)) from None
    fields = fields if isinstance(fields, dict) else {}
    refuse_later_format(fields, place)
    kinds = [type(fields.get(key)) for key in ("seed", "puzzles")]
    if fields.get("format") not in range(1, FORMAT + 1) or kinds != [int, list]:
        cause = "It lacks the format, the seed or the puzzles of a manifest."
        raise InputError(Problem(cause, fix, place))
    return dict(fields)


def files_in(fields: dict[str, Any]) -> dict[str, str | None]:
    """Return the files that a manifest lists, each with its digest if that was kept."""
    names, digests = fields.get("files"), fields.get("digests")
    digests = digests if isinstance(digests, dict) else {}
    return {
        name: digests.get(name)
        for name in (names if isinstance(names, list) else ())
        if isinstance(name, str) and is_plain_name(re.sub("^(listing|images)/", "", name))
    }


def is_plain_name(name: str) -> bool:
    """Tell whether a name is a bare file name, which cannot lead out of its folder."""
    return bool(re.fullmatch(r"[^/\\:\0]+", name)) and name.strip(".") != ""


def refuse_later_format(fields: Mapping[str, Any], place: Place) -> None:
    if type(version := fields.get("format")) is int and version > FORMAT:
        raise later_format(version, FORMAT, place)
