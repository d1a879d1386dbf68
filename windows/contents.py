"""Gathers the files that the installer holds: as much of Python as is needed, and the program."""

import io
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from windows.runtime import HERE, ROOT, SITE_PACKAGES

PARTS = ("python.exe", "pythonw.exe", "python3*.dll", "DLLs/*.pyd", "Lib/**/*")
# Files and folders, each matched from the right.
UNUSED = (
    *("__pycache__", "*.pyi", "*.pdb", "*.c", "*.pyx", "*.pxd"),
    *("DLLs/_test*", "DLLs/*_test.pyd", "DLLs/xxlimited*", "DLLs/_msi.pyd", "DLLs/_tkinter.pyd"),
    *("Lib/tkinter", "Lib/turtle*", "Lib/idlelib", "Lib/msilib", "Lib/lib2to3", "Lib/pydoc_data"),
    *("Lib/test", "Lib/ensurepip", "Lib/venv", "site-packages/*/tests"),
    "site-packages/share",
    *("reportlab/fonts/DarkGarden*", "reportlab/fonts/*.pfb"),  # samples; one is under the GPL
)
FONT_PACKAGE, ITS_USED_FONTS = "rendercv_fonts", "Noto Sans"
IN_WINDOWS = ("api-ms-win-", "ucrtbase.")  # libraries that Windows 10 and later have
# The launcher runs the ZIP file at its end with the Python that this line names.
LAUNCH_LINE = b"#!<launcher_dir>\\..\\python.exe -I\r\n"


def copy_python(runtime: Path, folder: Path) -> list[Path]:
    """Copy Python and the packages from `runtime`, and return the files that were taken."""
    taken = [
        path
        for part in PARTS
        for path in runtime.glob(part)
        if path.is_file() and _is_used(path.relative_to(runtime))
    ]
    for path in taken:
        target = folder / path.relative_to(runtime)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target)
    libraries = _libraries_named_by(taken, runtime)
    for path in libraries:
        shutil.copyfile(path, folder / path.name)  # where Windows looks before it tries the PATH
    # With this file, Python ignores the environment, the registry and the user's own packages.
    search_path = next(folder.glob("python3?*.dll")).with_suffix("._pth")
    search_path.write_text("DLLs\nLib\nLib\\site-packages\n", encoding="ascii")
    return taken + libraries


def _is_used(path: Path) -> bool:
    if FONT_PACKAGE in path.parts[:-2] and ITS_USED_FONTS not in path.parts:
        return False
    return not any(each.match(unused) for each in (path, *path.parents) for unused in UNUSED)


def _libraries_named_by(files: list[Path], runtime: Path) -> list[Path]:
    """Return the runtime's DLLs that `files` load, and those that these load in turn."""
    spare = {
        path.name.lower().encode(): path
        for path in (*runtime.glob("Library/bin/*.dll"), *runtime.glob("*.dll"))
        if path not in files and not path.name.startswith(IN_WINDOWS)
    }
    programs, found = [path for path in files if path.suffix in (".exe", ".dll", ".pyd")], []
    while programs:
        code = programs.pop().read_bytes().lower()
        named = [spare.pop(name) for name in list(spare) if name + b"\0" in code]
        programs += named
        found += named
    return found


def add_program(folder: Path) -> None:
    """Add the program as its wheel has it, and the scripts that the installer runs."""
    with TemporaryDirectory() as scratch:
        _pip("wheel", "--no-deps", "--wheel-dir", scratch, ROOT)
        shutil.unpack_archive(next(Path(scratch).glob("*.whl")), folder / SITE_PACKAGES, "zip")
    (folder / "setup").mkdir()
    for script in HERE.glob("installer/*.py"):
        shutil.copy(script, folder / "setup")


def add_command(folder: Path) -> None:
    """Add `publisher.exe`, alone in a folder, so that the PATH gains no other command.

    It is made as pip makes a command, from distlib's launcher.
    """
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.writestr(zipfile.ZipInfo("__main__.py"), "from publisher.cli import main\nmain()\n")
    command = folder / "command"
    command.mkdir()
    with TemporaryDirectory() as scratch:
        _pip("download", "--dest", scratch, "--requirement", HERE / "locks/launcher.txt")
        shutil.unpack_archive(next(Path(scratch).glob("*.whl")), scratch, "zip")
        launcher = Path(scratch, "distlib/t64.exe").read_bytes()
        shutil.copy(next(Path(scratch).glob("*.dist-info/licenses/LICENSE.txt")), command)
    (command / "publisher.exe").write_bytes(launcher + LAUNCH_LINE + script.getvalue())


def list_files(folder: Path) -> None:
    """Write `installed.txt`, which names all that an upgrade or the uninstaller may delete.

    A folder's name ends in a backslash, and comes after all that the folder holds.
    """
    lines = [
        "\\".join(path.relative_to(folder).parts) + ("\\" if path.is_dir() else "")
        for path in sorted(folder.rglob("*"), reverse=True)
    ]
    text = "".join(f"{line}\r\n" for line in lines)
    (folder / "installed.txt").write_bytes(text.encode("utf-16-le"))


def _pip(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)
