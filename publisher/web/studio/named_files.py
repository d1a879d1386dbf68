"""The files that a config names, such as its class list and pictures, and when they changed."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from time import time

from publisher.base.errors import InputError, Place
from publisher.base.picturefile import SUFFIXES
from publisher.base.textfile import beside, read_text
from publisher.config.yaml.nodes import MOST_BYTES
from publisher.web.editing.edits import values_of


def files_named_by(config: Path) -> list[Path]:
    """Return the files that any of a config's values name, other than the config itself.

    A folder of pictures comes with its pictures. A template or another YAML file comes with the
    files that it names in turn.
    """
    found, unread = {config.resolve(): config}, [config]
    while unread:
        for path in _named_directly(unread.pop()):
            if path.resolve() not in found:
                found[path.resolve()] = path
                if path.suffix.lower() in (".yaml", ".yml"):
                    unread.append(path)
    return list(found.values())[1:]


def last_change(path: Path) -> float:
    """Return the time at which a file was last written or put in its place, or 0 if unknown.

    A copy may keep its original's time of writing, which a wrong clock may have put in the future.
    """
    with suppress(OSError):
        status, now = path.stat(), time()
        return max((at for at in (status.st_mtime, status.st_ctime) if at <= now), default=0)
    return 0


def _named_directly(file: Path) -> Iterator[Path]:
    try:
        texts = set(_texts_in(values_of(read_text(file, MOST_BYTES))))
    except InputError:
        return  # The preview reports the mistake.
    for text in texts:
        with suppress(InputError, OSError):
            path = beside(Place(str(file)), text)
            if os.path.isfile(path):  # noqa: PTH113 (Path.is_file can raise)
                yield path
            elif text and os.path.isdir(path):  # noqa: PTH112
                pictures = [one for one in path.iterdir() if one.suffix.lower() in SUFFIXES]
                yield from [path, *pictures] if pictures else ()


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value.strip()
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(item)
