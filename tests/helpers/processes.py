"""Runs a command so that it and all that it starts can be interrupted, counted and killed."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

# Ctrl-C goes to every process on a console, so another process joins the console to press it.
_PRESS_CTRL_C = """
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1]))
kernel.SetConsoleCtrlHandler(None, True)
assert kernel.GenerateConsoleCtrlEvent(0, 0)
"""


def private_environment(home):
    """Return the variables that put the user's own folders under `home`."""
    return {
        "HOME": str(home),
        "XDG_CONFIG_HOME": str(home / ".config"),
        "XDG_STATE_HOME": str(home / "state"),
        "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(home / "state"),
        "WIN_PD_OVERRIDE_PERSONAL": str(home / "Documents"),
    }


class _Group(subprocess.Popen):
    def all_end(self):
        """Wait for the process and its descendants to end, and tell whether they did."""
        deadline = time.monotonic() + 60
        while self.any_runs() and time.monotonic() < deadline:
            time.sleep(0.05)
        return not self.any_runs()


class _PosixGroup(_Group):
    def __init__(self, command, **options):
        super().__init__(command, start_new_session=True, **options)

    def press_ctrl_c(self):
        os.killpg(self.pid, signal.SIGINT)

    def kill_all(self):
        with suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        self.communicate()

    def any_runs(self):
        """A process that only waits to be collected does not count."""
        for file in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                state, _, group = file.read_text().rpartition(")")[2].split()[:3]
                if int(group) == self.pid and state != "Z":
                    return True
        return False


class _WindowsJob(_Group):
    def __init__(self, command, **options):
        super().__init__(command, creationflags=subprocess.CREATE_NO_WINDOW, **options)
        self._kernel = ctypes.windll.kernel32
        self._job = self._kernel.CreateJobObjectW(None, None)
        assert self._kernel.AssignProcessToJobObject(self._job, int(self._handle))

    def press_ctrl_c(self):
        subprocess.run([sys.executable, "-c", _PRESS_CTRL_C, str(self.pid)], check=True)

    def kill_all(self):
        self._kernel.TerminateJobObject(self._job, 1)
        self.communicate()

    def any_runs(self):
        counts = (ctypes.c_uint32 * 12)()  # a JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
        assert self._kernel.QueryInformationJobObject(self._job, 1, counts, 48, None)
        return counts[10] > 0  # its ActiveProcesses


ProcessGroup = _WindowsJob if os.name == "nt" else _PosixGroup
