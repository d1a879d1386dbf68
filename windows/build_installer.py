"""Builds the Windows installer on Linux: python -m windows.build_installer."""

import argparse
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from windows import art, contents
from windows.licences import add_licences
from windows.runtime import ROOT, make_runtime

NAME = "Puzzle Publisher"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
INSTALLER = ROOT / "dist" / f"Puzzle-Publisher-{VERSION}-setup.exe"
MOST_BYTES = 150_000_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=INSTALLER, help="the file to write")
    parser.add_argument("--quick", action="store_true", help="do not compress it, for a trial")
    options = parser.parse_args()
    if missing := [tool for tool in ("makensis", "micromamba") if not shutil.which(tool)]:
        sys.exit(f"Install {' and '.join(missing)} first: see docs/windows.md.")
    out = options.out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "contents")
        gather(folder, make_runtime(Path(scratch, "runtime")).parent)
        pack(folder, out, options.quick)
    size = out.stat().st_size
    if size > MOST_BYTES and not options.quick:
        sys.exit(f"{out} has {size / 1e6:.0f} MB, and the limit is {MOST_BYTES / 1e6:.0f}.")
    print(f"{out} ({size / 1e6:.1f} MB)")


def gather(folder: Path, runtime: Path) -> None:
    """Fill `folder` with all that will be installed."""
    taken = contents.copy_python(runtime, folder)
    contents.add_program(folder)
    contents.add_command(folder)
    art.write_icon(folder / "publisher.ico")
    add_licences(folder, runtime, taken)
    contents.list_files(folder)


def pack(folder: Path, out: Path, is_quick: bool) -> None:
    """Make the installer `out` from `folder`."""
    panel = folder.with_name("panel.bmp")
    art.write_panel(panel)
    defined = {
        "NAME": NAME,
        "VERSION": VERSION,
        "CONTENTS": folder,
        "ART": panel,
        "KILOBYTES": sum(path.stat().st_size for path in folder.rglob("*.*")) // 1024,
        "PYTHON_DLL": next(folder.glob("python3?*.dll")).name,
        "OUT": out,
    }
    compression = "SetCompress off" if is_quick else "SetCompressor /SOLID lzma"
    command = ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", f"-X{compression}"]
    command += [f"-D{name}={value}" for name, value in defined.items()]
    subprocess.run([*command, ROOT / "windows/installer/setup.nsi"], check=True)


if __name__ == "__main__":
    main()
