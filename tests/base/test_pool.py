import ctypes
import gc
import multiprocessing
import os
from itertools import count, islice
from types import SimpleNamespace

import pytest

from publisher.base.workers import interrupts
from publisher.base.workers.pool import BATCHES_AHEAD, LARGEST_BATCH, pooled


@pytest.mark.parametrize("known", [3000, None])
def test_results_come_in_order(known):
    assert list(pooled(hex, iter(range(3000)), 2, known)) == [hex(number) for number in range(3000)]


def test_tasks_and_results_larger_than_a_pipe_pass():
    texts = [letter * 500_000 for letter in "abcdefgh"]
    assert list(pooled(str.upper, iter(texts), 2, None)) == [text.upper() for text in texts]


def test_a_failure_comes_in_its_turn():
    results = pooled(int, iter([*map(str, range(500)), "x", "1"]), 2, None)
    assert list(islice(results, 500)) == list(range(500))
    with pytest.raises(ValueError, match="'x'"):
        next(results)


def test_endless_tasks_are_read_only_so_far_ahead_and_closing_ends_the_workers():
    tasks = count()
    results = pooled(abs, tasks, 2, None)
    assert list(islice(results, 5000))[-1] == 4999
    assert len(multiprocessing.active_children()) == 2
    results.close()
    assert not multiprocessing.active_children()
    assert next(tasks) <= 5000 + (2 * BATCHES_AHEAD + 1) * LARGEST_BATCH


def test_a_worker_never_frees_its_parents_garbage(tmp_path):
    class Decoder:
        def __del__(self):
            (tmp_path / str(os.getpid())).touch()

    garbage = Decoder()
    garbage.cycle = garbage
    del garbage
    assert len(list(pooled(gc.collect, iter([2, 2]), 2, None))) == 2
    gc.collect()
    assert [file.name for file in tmp_path.iterdir()] == [str(os.getpid())]


def test_on_windows_ctrl_c_is_ignored_only_while_a_worker_is_started(monkeypatch):
    calls = []
    kernel = SimpleNamespace(SetConsoleCtrlHandler=lambda *given: calls.append(given))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(interrupts, "sys", SimpleNamespace(platform="win32"))
    assert list(pooled(abs, iter([-1, -2]), 2, None)) == [1, 2]
    assert calls == [(None, True), (None, False)] * 2
