"""Stores files dropped into the form. They go in `files/`, and never overwrite another file."""

from pathlib import Path, PurePosixPath

from publisher.base.confinement import permitted
from publisher.base.errors import InputError, Problem, listing, quoted, traced
from publisher.base.picturefile import SUFFIXES, refuse_heic
from publisher.base.writing import write_new
from publisher.web.studio.names import free_name, safe_stem

MOST_BYTES = 50_000_000
FOLDER = "files"
ACCEPTED = {
    "picture": SUFFIXES,
    "pdf": (".pdf",),
    "text": (".txt", ".csv", ".tsv"),
    "table": (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"),
    "puzzles": (".sdm", ".sdk", ".sdx", ".ss", ".json", ".jsonl", ".ipuz", ".xml", ".opensudoku"),
    "yaml": (".yaml", ".yml"),
}


def stored(name: str, data: bytes, folder: str = "") -> dict[str, str]:
    """Save an uploaded file, and return the path for a config to use and the file's folder.

    A set of pictures shares a `folder`.
    """
    given = PurePosixPath(name.replace("\\", "/"))
    with traced(None):
        refuse_heic(given, data)
    suffix = given.suffix.lower()
    suffixes = dict.fromkeys(ending for some in ACCEPTED.values() for ending in some)
    if suffix not in suffixes:
        cause = f"{quoted(given.name)} is not a kind of file that is used here."
        raise InputError(Problem(cause, f"Use one that ends in {listing(suffixes)}."))
    home = f"{FOLDER}/{safe_stem(folder)}" if folder else FOLDER

    def holds_another(candidate: str) -> bool:
        path = permitted(Path(candidate))
        return path.exists() and not (path.is_file() and path.read_bytes() == data)

    path = Path(free_name(f"{home}/{safe_stem(given.stem)}{suffix}", holds_another))
    if not path.exists():
        write_new(path, data, "Drop it in again.")
    return {"path": path.as_posix(), "folder": home}
