"""The packs in a build's folder, read for the files that they list."""

from contextlib import suppress
from pathlib import Path

from publisher.base import packfile
from publisher.base.errors import InputError
from publisher.base.textfile import digest_of
from publisher.ledger.manifest import is_named_after


def pack_files(root: Path) -> dict[str, str]:
    """Return the files of a build's packs, by their paths from its folder, with their digests."""
    files: dict[str, str] = {}
    inner = sorted(root.glob(f"*/{packfile.FILE}"), key=lambda path: path.parts)
    for path in (root / packfile.FILE, *inner):
        with suppress(InputError):
            record = packfile.read_pack_record(folder := path.parent)
            if folder == root or is_named_after(folder, record.edition):
                for name, digest in (*record.digests.items(), (path.name, digest_of(path))):
                    files[(folder / name).relative_to(root).as_posix()] = digest
    return files
