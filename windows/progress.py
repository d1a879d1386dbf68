"""A pytest plugin that writes down each result as it comes, and leaves out tests that have one.

run_tests.py loads it, so that a long run can be watched, stopped and resumed.
"""

import json
from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--results", type=Path, help="add a line of JSON here for each test")
    parser.addoption("--failures", type=Path, help="add each failure's traceback here")
    parser.addoption("--leave-out", type=Path, help="a JSON list of the tests not to run")


def pytest_configure(config: pytest.Config) -> None:
    if not hasattr(config, "workerinput"):  # workers report to the main process
        config.pluginmanager.register(Recorder(config.option.results, config.option.failures))


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    done = set(json.loads(config.option.leave_out.read_bytes()))
    config.hook.pytest_deselected(items=[item for item in items if item.nodeid in done])
    items[:] = [item for item in items if item.nodeid not in done]


class Recorder:
    """Writes the results and the failures."""

    def __init__(self, results: Path, failures: Path) -> None:
        self.results, self.failures = results, failures

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            self.record(report)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call" or not report.passed:
            self.record(report)

    def record(self, report: pytest.CollectReport | pytest.TestReport) -> None:
        reason = report.longrepr[-1] if isinstance(report.longrepr, tuple) else ""
        result = {"test": report.nodeid, "outcome": report.outcome, "reason": reason}
        append(self.results, json.dumps(result))
        if report.failed:
            append(self.failures, f"\n===== FAILED {report.nodeid}\n{report.longreprtext}")


def append(path: Path, line: str) -> None:
    with path.open("a", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
        print(line, file=file)
