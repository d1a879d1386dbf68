"""Tries the installer under Wine: python -m windows.try_installer.

Each of two users, in a new prefix, installs it, makes a book, upgrades and uninstalls.
"""

import argparse
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import expect

from windows.build_installer import INSTALLER, NAME, VERSION
from windows.runtime import install_python
from windows.trial import book
from windows.trial.computer import Computer, files_in, new_computer, wait_until

FAILED, BUSY = 2, 3  # the installer's exit statuses
LONG_PATH = ";".join(rf"%USERPROFILE%\Tools\été {number}" for number in range(150)) + ";"


class User(NamedTuple):
    name: str
    path: str  # the user's own PATH, if any
    installs_among_projects: bool


USERS = {"plain": User("ann", LONG_PATH, False), "accented": User("Zoë Müller", "", True)}


class Trial:
    """One user's computer, and the steps that are taken on it."""

    def __init__(self, computer: Computer, user: User, installer: Path) -> None:
        self.computer, self.user, self.ask = computer, user, computer.ask
        self.setup = f'"{computer.windows_path(installer)}" /S'
        self.projects = computer.folder("documents") / NAME
        usual = computer.folder("local") / "Programs" / NAME
        self.place = self.projects if user.installs_among_projects else usual
        self.program = self.place / "publisher.program"
        self.shortcut = computer.folder("start_menu") / f"{NAME}.lnk"
        self.addresses = computer.drive / "addresses.txt"

    def run(self) -> None:
        for step in (
            self.prepare,
            self.install,
            self.use_the_app,
            self.use_the_command,
            self.fail_to_upgrade,
            self.upgrade,
            self.uninstall,
        ):
            start = time.monotonic()
            try:
                step()
            except Exception as error:
                for log in self.computer.drive.glob(f"users/*/AppData/Local/{NAME}/app.log"):
                    error.add_note(f"The app's log says:\n{log.read_text(encoding='utf-8')}")
                raise
            name, seconds = step.__name__.replace("_", " "), time.monotonic() - start
            print(f"{self.user.name}, {name}: passed in {seconds:.0f} s", flush=True)

    def prepare(self) -> None:
        """Give the user a PATH, a browser, and settings that are meant for another Python."""
        if self.user.path:
            self.ask("set_path", self.user.path)
        self.environment = self.ask("values", "Environment")
        self.addresses.touch()
        self.ask("note_addresses_in", self.addresses)
        other = self.computer.drive / "other-python"
        other.mkdir()
        for module in ("click", "random", "sitecustomize"):
            (other / f"{module}.py").write_text("import os; os._exit(9)", encoding="ascii")
        names = ("HOME", "PATH", "USERBASE", "EXECUTABLE", "PYCACHEPREFIX", "IOENCODING")
        variables = {f"PYTHON{name}": self.computer.windows_path(other) for name in names}
        self.ask("set_variables", variables)

    def install(self) -> None:
        place = self.computer.windows_path(self.place)
        option = f" /D={place}" if self.user.installs_among_projects else ""
        assert self.ask("run", self.setup + option) == 0
        self.check_entries()
        self.installed = self.program_files()
        assert (self.program / "licences/python/LICENSE.txt").is_file()

    def use_the_app(self) -> None:
        address = self.start_app()
        with book.browsing(address, self.projects) as tab:
            book.make(tab)
            first = book.downloaded_puzzles(tab)

            # A build must not replace a PDF that is open, nor any file that goes with it.
            built, viewer = tab.built(), self.ask("hold", tab.output / "book.pdf")
            tab.button("New puzzles").click()
            tab.button("Build").click()
            expect(tab.page.locator(".outcome.failed")).to_be_visible()
            expect(tab.page.locator(".report")).to_contain_text("book.pdf")
            expect(tab.page.locator(".report")).to_contain_text("Close it")
            after = tab.built()
            after.pop(".unfinished/journal.jsonl", None)  # the new puzzles, kept for the next try
            assert after == built
            self.ask("let_go", viewer)

            # Neither an upgrade nor the uninstaller may disturb the app, or its build.
            tab.button("Build").click()
            assert self.ask("run", self.setup) == BUSY
            self.run_uninstaller()
            expect(tab.page.locator(".outcome.done")).to_be_visible()
            assert not book.downloaded_puzzles(tab) & first
            assert self.program_files() == self.installed
            self.check_entries()

            assert self.start_app().partition("?")[0] == address.partition("?")[0]
            wait_until(lambda: len(self.running()) == 1, "the second start has ended")
            book.quit_app(tab)
        wait_until(lambda: not self.running(), "Quit has ended every process")

    def use_the_command(self) -> None:
        config = "{title: 每日数独, language: zh, qr: true, puzzles: {easy: 2}}"
        (self.projects / "数独 1.yaml").write_text(config, encoding="utf-8")
        self.type('publisher build "数独 1.yaml" --jobs 2')
        self.type('publisher verify "output\\数独 1"')
        assert self.ask("type_in_terminal", "publisher build missing.yaml", self.projects)[0]
        for name in ("mine.yaml", "Lib/site-packages/publisher/mine.yaml", "My work/mine.yaml"):
            (self.program / name).parent.mkdir(exist_ok=True)
            (self.program / name).write_text(config, encoding="utf-8")
        self.work = self.own_files()
        assert any(name.endswith("book.pdf") for name in self.work)

    def fail_to_upgrade(self) -> None:
        """Upgrade with a file that cannot be written, and then with a power cut."""
        before, new = self.program_files(), self.place / "publisher.program.new"
        (new / "Lib/os.py").mkdir(parents=True)
        assert self.ask("run", self.setup) == FAILED
        assert not files_in(new)
        (new / "Lib/os.py").rmdir()
        self.ask("kill_once_there", self.setup, new / "Lib/os.py")
        assert self.program_files() == before
        assert VERSION in self.type("publisher --version")

    def upgrade(self) -> None:
        """Upgrade a copy with one extra module and one changed, as an older version would have."""
        module = self.program / "Lib/site-packages/publisher/dropped.py"
        module.touch()
        listing = self.program / "installed.txt"
        line = "Lib\\site-packages\\publisher\\dropped.py\r\n"
        listing.write_bytes(line.encode("utf-16-le") + listing.read_bytes())
        module.with_name("__main__.py").write_text("older = True", encoding="ascii")
        assert self.ask("run", self.setup) == 0
        assert self.program_files() == self.installed
        assert list(self.place.glob("publisher.program*")) == [self.program]
        assert self.own_files() == self.work
        self.check_entries()
        with book.browsing(self.start_app(), self.projects) as tab:
            tab.page.goto(tab.server.address)
            expect(tab.page.locator(".project", has_text=book.TITLE)).to_be_visible()
            book.quit_app(tab)
        wait_until(lambda: not self.running(), "Quit has ended every process")

    def uninstall(self) -> None:
        self.run_uninstaller()
        assert files_in(self.projects, self.place) == self.work
        folders = [path for path in self.program.rglob("*") if path.is_dir()]
        assert all(any(path.iterdir()) for path in folders)
        assert not self.shortcut.exists()
        assert not (self.computer.folder("local") / NAME).exists()
        assert self.ask("entry") == {}
        assert self.ask("values", "Environment") == self.environment

    def check_entries(self) -> None:
        """Check the Start menu, Installed apps and the PATH."""
        assert self.shortcut.is_file()
        entry = self.ask("entry")
        assert (entry["DisplayName"], entry["DisplayVersion"]) == (NAME, VERSION)
        assert self.computer.linux_path(entry["DisplayIcon"]).is_file()
        command = self.computer.windows_path(self.program / "command")
        path = f"{self.user.path}{command};" if self.user.path else command
        assert self.ask("values", "Environment")["Path"][0] == path

    def start_app(self) -> str:
        """Double-click the shortcut, and return the address that the browser is given."""
        self.addresses.write_bytes(b"")
        self.ask("double_click", self.shortcut)
        wait_until(self.addresses.read_bytes, "the browser is opened")
        assert all(path.endswith("pythonw.exe") for path in self.running())  # so no console
        return self.addresses.read_text(encoding="ascii").strip()

    def run_uninstaller(self) -> None:
        self.ask("run", self.ask("entry")["QuietUninstallString"])
        # It starts a copy of itself among the temporary files, and does not wait for that.
        wait_until(lambda: not self.running("~nsu"), "the uninstaller has ended")

    def type(self, command: str) -> str:
        status, said = self.ask("type_in_terminal", command, self.projects)
        assert status == 0, said
        return said

    def running(self, folder: str = "publisher.program") -> list[str]:
        return [path for path in self.ask("programs") if folder in path]

    def program_files(self) -> dict[str, str]:
        return {
            name: digest
            for name, digest in files_in(self.program).items()
            if not name.endswith((".pyc", "mine.yaml"))
        }

    def own_files(self) -> dict[str, str]:
        return {
            name: digest
            for name, digest in files_in(self.projects, self.place).items()
            if "publisher.program" not in name or name.endswith("mine.yaml")
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "installer", nargs="?", type=Path, default=INSTALLER, help="by default, the one in dist"
    )
    parser.add_argument("--user", choices=USERS, help="try it as one of the users only")
    options = parser.parse_args()
    if not options.installer.is_file():
        sys.exit(f"There is no {options.installer}. Run: python -m windows.build_installer")
    with TemporaryDirectory() as scratch:
        install_python(Path(scratch, "probe"))
        for user in [USERS[options.user]] if options.user else USERS.values():
            with new_computer(user.name, Path(scratch, "probe/python.exe")) as computer:
                Trial(computer, user, options.installer.resolve()).run()


if __name__ == "__main__":
    main()
