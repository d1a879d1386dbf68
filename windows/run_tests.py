"""Run the tests on Windows' Python, under Wine: python -m windows.run_tests [pytest's arguments].

The tests and the program are this folder's own source. Results and failures are written as they
come, so a run that was stopped can be resumed.
"""

import argparse
import json
import signal
import subprocess
import sys
import threading
from collections import Counter
from io import BufferedReader
from pathlib import Path

from windows.runtime import ROOT, SITE_PACKAGES, make_runtime
from windows.wine import Wine, windows_path

# Not in the project, where tools that search it would follow the prefix's link to the whole disk.
CACHE = Path.home() / ".cache" / "puzzle-publisher-wine"
PATIENCE = 180  # seconds, after which a test has hung; with -n, a new worker takes the rest
# Every Python that a test starts runs this first.
AT_START = f"""\
import _winapi, sys
sys.path.append({windows_path(ROOT)!a})  # as an editable install does
del _winapi.CopyFile2  # Wine 8 crashes in it, and shutil.copy2 can do without
"""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("--folder", type=Path, default=CACHE, help="where Python, Wine and the results are kept")
    add("--resume", action="store_true", help="leave out what has already passed or been skipped")
    add("--prepare", action="store_true", help="only set up Python and Wine")
    options, pytest_arguments = parser.parse_known_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that Wine is stopped too
    folder = options.folder.resolve()
    python = make_runtime(folder / "python", with_tests=True)
    (python.parent / SITE_PACKAGES / "sitecustomize.py").write_text(AT_START, encoding="ascii")
    with Wine(folder / "prefix") as wine:
        if options.prepare:
            return 0
        command = [python, "-m", "pytest", *record_in(folder, options.resume), *pytest_arguments]
        # Under Wine, Python cannot start if its output is a Linux file, so it gets a pipe.
        pytest = wine.start(*command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        printer = threading.Thread(target=pass_on, args=[pytest.stdout])
        printer.start()
        status = pytest.wait()
    printer.join()  # only now, since a process that a test left behind may have held the pipe
    print_totals(folder / "results.jsonl")
    return status


def pass_on(output: BufferedReader) -> None:
    while piece := output.read1():
        sys.stdout.buffer.write(piece)
        sys.stdout.flush()


def record_in(folder: Path, is_resumed: bool) -> list[str]:
    """Get the logs in `folder` ready, and return the options that make pytest use them."""
    results, failures = folder / "results.jsonl", folder / "failures.log"
    for log in (results, failures):
        log.open("a" if is_resumed else "w").close()
    done = [test for test, result in read_results(results).items() if result["outcome"] != "failed"]
    leave_out = folder / "done.json"
    leave_out.write_text(json.dumps(done), encoding="ascii")
    return [
        "-pwindows.progress",
        f"--results={windows_path(results)}",
        f"--failures={windows_path(failures)}",
        f"--leave-out={windows_path(leave_out)}",
        f"--override-ini=cache_dir={windows_path(folder / 'pytest-cache')}",
        f"--override-ini=faulthandler_timeout={PATIENCE}",
        "--override-ini=faulthandler_exit_on_timeout=true",
    ]


def read_results(results: Path) -> dict[str, dict[str, str]]:
    """Return the latest result of each test."""
    lines = results.read_text(encoding="utf-8").splitlines()
    return {result["test"]: result for result in map(json.loads, lines)}


def print_totals(results: Path) -> None:
    """Print the counts of this run and those that it resumed, with skipped tests by reason."""
    totals = Counter(one["reason"] or one["outcome"] for one in read_results(results).values())
    for outcome, count in totals.most_common():
        print(f"{count:6} {outcome}")


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit("Stopped. Add --resume to carry on.")
