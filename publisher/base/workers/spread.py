"""Work spread over processes, with the results in order."""

import os
from collections.abc import Callable, Generator, Iterable
from itertools import chain
from time import perf_counter
from typing import TypeVar

from publisher.base.job import checkpoint

Task = TypeVar("Task")
Result = TypeVar("Result")


SECONDS_ALONE = 0.04  # work that is over this soon is not worth starting workers for


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def ordered_map(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int, count: int | None = None
) -> Generator[Result, None, None]:
    """Yield `work(task)` for each task in order, using up to `jobs` cores.

    Closing the generator stops the workers at once.
    """
    tasks, started = iter(tasks), perf_counter()
    for done, task in enumerate(tasks):
        checkpoint()
        if jobs > 1 and perf_counter() - started > SECONDS_ALONE:
            from publisher.base.workers.pool import pooled  # slow to load

            yield from pooled(work, chain([task], tasks), jobs, count and count - done)
            return
        yield work(task)
