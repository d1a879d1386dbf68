"""Names for the files that the web app makes, which hold on every system."""

import re
from collections.abc import Callable
from itertools import chain, count
from pathlib import PurePosixPath
from unicodedata import normalize

LONGEST_STEM = 50
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.I)


def is_safe_name(name: str) -> bool:
    """Whether it names one file in a folder, which is not hidden and is no device on Windows."""
    is_plain = re.fullmatch(r"[^./\\:][^/\\:]{0,199}", name) and name.isprintable()
    return bool(is_plain) and len(name.encode()) < 240 and not _DEVICE.fullmatch(name)


def safe_stem(typed: str) -> str:
    """Its letters and digits, with hyphens for all else."""
    stem = "-".join(re.findall(r"\w+", normalize("NFC", typed)))[:LONGEST_STEM].strip("-")
    return stem if is_safe_name(stem) else f"my-{stem or 'file'}"


def free_name(name: str, is_taken: Callable[[str], bool]) -> str:
    """The name, or else the same with the first number that is free."""
    path = PurePosixPath(name)
    numbered = (str(path.with_stem(f"{path.stem}-{number}")) for number in count(2))
    return next(each for each in chain([name], numbered) if not is_taken(each))
