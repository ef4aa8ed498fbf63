"""Long jobs, and the one piece of code that runs them a slice at a time.

A job is a generator. A bare `yield` ends a slice, of about 2 ms on an RP2040. Where steps are
smaller and uneven, it yields the effort that it has spent, and several share a slice.
Making a generator allocates, so a job of steady play is made once: it loops, and yields DONE at
the end of each run.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Job = Iterator[int | None]

DONE = const(-1)
SLICE = const(40)  # in units of effort, each about 45 us on an RP2040
_CHANGE_OF_STAGE = const(2)  # its effort


class Worker:
    def __init__(self, job: Job | None = None) -> None:
        self.job = job  # None when there is nothing to do

    def work(self, slices: int = 1) -> bool:
        """Does some slices, and says whether more is left. A job may hand over by setting `job`."""
        job = self.job
        if job is None:
            return False
        effort = 0
        for spent in job:
            if spent == DONE:
                break
            effort += SLICE if spent is None else spent
            if effort >= SLICE * slices:
                return True
        if self.job is job:
            self.job = None
        return self.job is not None


def in_turn(*stages: Iterator[int]) -> Iterator[int]:
    """One looping job from several: each of its runs is a run of every stage, in order."""
    while True:
        for stage in stages:
            for spent in stage:
                if spent == DONE:
                    break
                yield spent
            yield _CHANGE_OF_STAGE
        yield DONE
