"""Worker processes that stop at once, and whose death is noticed.

The standard pools share one queue, and wait for ever on a worker that is killed while it writes
to it. Here each worker has a pipe of its own, which ends when the worker does.
"""

import gc
import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from multiprocessing.connection import Connection, wait
from threading import Thread, active_count
from time import perf_counter
from traceback import format_exc
from typing import Any, NamedTuple, TypeVar

from publisher.base.errors import Problem, PublisherError, either
from publisher.base.job import checkpoint
from publisher.base.workers.interrupts import deaf_children, uninterrupted

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_WORKERS = 61  # Windows can wait on no more
SECONDS_A_BATCH = 0.05
LARGEST_BATCH = 128
BATCHES_AHEAD = 16  # for each worker; this is what keeps memory flat


class _Reply(NamedTuple):
    results: list[Any]
    failure: Exception | None  # raised by the task after the last result
    seconds: float


def pooled(
    work: Callable[[Task], Result],
    tasks: Iterator[Task],
    jobs: int,
    left: int | None,
) -> Generator[Result, None, None]:
    """Run `work` on each task in worker processes, and yield the results in order.

    `left` is the number of tasks, if known. A worker holds one batch at a time, so no pipe can
    jam in both directions.
    """
    jobs = min(jobs, left or jobs, MOST_WORKERS)
    with _workers(work, jobs) as pipes:
        idle = list(pipes)
        turn_of: dict[Any, int] = {}
        replies: dict[int, _Reply] = {}
        sent, given, size = 0, 0, 1
        while True:
            while idle and sent - given < BATCHES_AHEAD * jobs:
                # Batches shrink towards the end, so that the workers finish together.
                most = min(size, 1 + left // (4 * jobs)) if left else size
                if not (batch := list(islice(tasks, most))):
                    break
                pipe = idle.pop()
                with _death_reported():
                    pipe.send(batch)
                turn_of[pipe], sent = sent, sent + 1
                left = left and max(1, left - len(batch))
            if given == sent:
                return
            if reply := replies.pop(given, None):
                given += 1
                yield from reply.results
                if reply.failure:
                    raise reply.failure
            ready = wait(pipes, 0 if reply or given in replies else SECONDS_A_BATCH)
            checkpoint()
            for pipe in filter(ready.__contains__, pipes):
                with _death_reported():
                    reply = pipe.recv()
                replies[turn_of.pop(pipe)] = reply
                idle.append(pipe)
                fitting = int(len(reply.results) * SECONDS_A_BATCH / reply.seconds)
                size = max(1, min(fitting, 2 * size, LARGEST_BATCH))


@contextmanager
def _death_reported() -> Iterator[None]:
    """Turn a broken pipe in the block into a PublisherError that says a worker died."""
    try:
        yield
    except (EOFError, OSError):
        cause = "A worker process died, perhaps because the computer ran out of memory."
        fix = either(
            "Run the command again, or add --jobs 1.", "Close other programs, and build again."
        )
        raise PublisherError(Problem(cause, fix)) from None


@contextmanager
def _workers(work: Callable[[Any], object], jobs: int) -> Iterator[list[Any]]:
    """Start the workers, and yield our ends of their pipes, whose type differs on Windows."""
    pipes, ending = [], ExitStack()
    # A forked worker would inherit any lock that another thread holds, and wait on it for ever.
    context: Any = multiprocessing.get_context("spawn" if active_count() > 1 else None)
    try:
        for _ in range(jobs):
            with uninterrupted(), deaf_children(context.get_start_method()), _death_reported():
                ours, theirs = multiprocessing.Pipe()
                pipes.append(ending.enter_context(ours))
                with theirs, _garbage_hidden(context.get_start_method()):
                    worker = context.Process(target=_serve, args=(work, theirs), daemon=True)
                    worker.start()
                ending.callback(worker.join)
                ending.callback(worker.kill)
        yield pipes
    finally:
        with uninterrupted():
            ending.close()


@contextmanager
def _garbage_hidden(start_method: str) -> Iterator[None]:
    """Keep a process that is forked in the block from ever collecting our objects.

    It would hang on freeing garbage that has threads, such as an AVIF decoder, and would copy all
    the memory that it searched.
    """
    with ExitStack() as ending:
        if start_method == "fork":
            gc.freeze()
            ending.callback(gc.unfreeze)
        yield


def _serve(work: Callable[[Any], object], pipe: Connection) -> None:
    """Run the batches that arrive on a pipe, in a worker process, and send back the replies.

    The worker leaves Ctrl-C to its parent, and exits when the parent does.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_run_batch(work, pipe.recv()))


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run_batch(work: Callable[[Task], object], batch: list[Task]) -> _Reply:
    started, results, failure = perf_counter(), [], None
    try:
        for task in batch:
            results.append(work(task))
    except Exception as error:
        if not isinstance(error, PublisherError):
            error.add_note(f"In a worker:\n{format_exc()}")
        failure = error
    return _Reply(results, failure, perf_counter() - started + 1e-6)
