import errno
from pathlib import Path

import pytest

from publisher.base import refusals
from publisher.base.errors import PublisherError
from publisher.base.writing import write_whole, writing


def test_a_path_too_long_for_windows_is_not_called_missing(monkeypatch):
    """Wine has no such limit, so the error is made here."""
    monkeypatch.setattr(refusals, "IS_WINDOWS", True)
    for name, is_long in (("a" * 250, True), ("a", False)):
        with pytest.raises(PublisherError) as caught, writing(Path("book.pdf")):
            raise FileNotFoundError(errno.ENOENT, "No such file or directory", f"/{name}/book.pdf")
        assert ("too long" in str(caught.value)) == ("shorter" in str(caught.value)) == is_long


def test_a_file_comes_back_from_its_backup_if_the_new_one_cannot_be_moved(tmp_path, monkeypatch):
    def refuse_the_new(path, target, replace=Path.replace):
        if path.suffix == ".part":
            raise OSError(errno.EIO, "Input/output error")
        return replace(path, target)

    (path := tmp_path / "bank.txt").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", refuse_the_new)
    with pytest.raises(PublisherError, match="unchanged"):
        write_whole(path, [b"new"], tmp_path / "backup.txt")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


def test_a_backup_that_cannot_come_back_is_named(tmp_path, monkeypatch):
    def refuse_the_place(source, target, replace=Path.replace):
        if target.name == "bank.txt":
            raise OSError(errno.EIO, "Input/output error")
        return replace(source, target)

    (path := tmp_path / "bank.txt").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", refuse_the_place)
    with pytest.raises(PublisherError, match=r"is now .*backup\.txt") as caught:
        write_whole(path, [b"new"], backup := tmp_path / "backup.txt")
    assert "unchanged" not in str(caught.value) and backup.read_bytes() == b"old"
