"""Does on Windows what the trial asks. Each line of input names a function and its arguments."""

import _winapi
import ctypes
import json
import os
import subprocess
import sys
import winreg
from contextlib import suppress
from pathlib import Path

ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Puzzle Publisher"
FOLDERS = {"documents": 5, "start_menu": 2, "local": 28}  # by their CSIDL numbers
SHARE_READ = 1
QUIET = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)


def folder(name: str) -> str:
    text = ctypes.create_unicode_buffer(260)
    ctypes.windll.shell32.SHGetFolderPathW(None, FOLDERS[name], None, 0, text)
    return text.value


def values(key: str) -> dict[str, list]:
    """Return each value under one of the user's registry keys, with its type."""
    with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
        found = [winreg.EnumValue(opened, at) for at in range(winreg.QueryInfoKey(opened)[1])]
        return {name: [value, kind] for name, value, kind in found}
    return {}


def entry() -> dict[str, str]:
    """Return what Installed apps knows of the program."""
    return {name: value for name, (value, _) in values(ENTRY).items()}


def set_path(path: str) -> None:
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        winreg.SetValueEx(key, "Path", 0, winreg.REG_EXPAND_SZ, path)


def set_variables(variables: dict[str, str]) -> None:
    os.environ.update(variables)


def note_addresses_in(file: str) -> None:
    """Make the default browser one that only adds its address to `file`."""
    code = "import sys; print(sys.argv[2], file=open(sys.argv[1], 'a'), flush=True)"
    command = f'"{sys.executable}" -I -c "{code}" "{file}" "%1"'
    ctypes.windll.advapi32.RegDeleteTreeW(ctypes.c_void_p(winreg.HKEY_CLASSES_ROOT), "http\\shell")
    winreg.SetValue(winreg.HKEY_CLASSES_ROOT, r"http\shell\open\command", winreg.REG_SZ, command)


def run(command: str) -> int:
    return subprocess.run(command, **QUIET).returncode


def kill_once_there(command: str, file: str) -> None:
    """Start `command`, and end it as a power cut would as soon as `file` exists."""
    with subprocess.Popen(command, **QUIET) as process:
        while not Path(file).exists():
            with suppress(subprocess.TimeoutExpired):
                raise RuntimeError(f"It ended first, with status {process.wait(0.02)}.")
        process.kill()


def type_in_terminal(command: str, place: str) -> tuple[int, str]:
    """Run `command` in a new terminal, which takes the user's PATH from the registry."""
    path = f"{os.environ['PATH']};{os.path.expandvars(values('Environment')['Path'][0])}"
    ran = subprocess.run(
        command,
        shell=True,
        cwd=place,
        env={**os.environ, "PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    return ran.returncode, (ran.stdout + ran.stderr).decode(errors="replace")


def double_click(file: str) -> None:
    os.startfile(file)


def hold(file: str) -> int:
    """Open `file` as a PDF viewer does, so that others may only read it."""
    return _winapi.CreateFile(
        file, _winapi.GENERIC_READ, SHARE_READ, 0, _winapi.OPEN_EXISTING, 0, 0
    )


def let_go(handle: int) -> None:
    _winapi.CloseHandle(handle)


def programs() -> list[str]:
    """Return the path of the program of each running process."""
    ids, size, paths = (ctypes.c_uint32 * 1024)(), ctypes.c_uint32(), []
    ctypes.windll.psapi.EnumProcesses(ids, ctypes.sizeof(ids), ctypes.byref(size))
    for number in ids[: size.value // 4]:
        with suppress(OSError):  # it has just ended
            process = _winapi.OpenProcess(0x1000, False, number)  # to ask for its name only
            text, room = ctypes.create_unicode_buffer(1024), ctypes.c_uint32(1024)
            ctypes.windll.kernel32.QueryFullProcessImageNameW(process, 0, text, ctypes.byref(room))
            _winapi.CloseHandle(process)
            paths.append(text.value)
    return paths


if __name__ == "__main__":
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(globals()[name](*arguments)), flush=True)
