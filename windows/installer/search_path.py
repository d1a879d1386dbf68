"""Adds a folder to the user's PATH, or removes it, and leaves every other character as it was."""

import re
import sys


def added(path: str, folder: str) -> str:
    """Return `path` with `folder` at its end, unless it has that folder already."""
    if removed(path, folder) != path:
        return path
    if path.endswith(";"):
        return f"{path}{_entry(folder)};"
    return f"{path};{_entry(folder)}" if path else _entry(folder)


def removed(path: str, folder: str) -> str:
    """Return `path` without `folder`."""
    entry = rf";{re.escape(_entry(folder))}\\?(?=;)"
    return re.sub(entry, "", f";{path};", flags=re.IGNORECASE)[1:-1]


def _entry(folder: str) -> str:
    return f'"{folder}"' if ";" in folder else folder


def main(action: str, folder: str) -> None:
    import winreg

    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            path, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            path, kind = "", winreg.REG_EXPAND_SZ
        changed = {"add": added, "remove": removed}[action](path, folder)
        if changed == path:
            return
        if changed:
            winreg.SetValueEx(key, "Path", 0, kind, changed)
        else:
            winreg.DeleteValue(key, "Path")


if __name__ == "__main__":
    main(*sys.argv[1:])
