"""Hand jobs to a child process without ever waiting for it."""

import multiprocessing
import weakref
from time import monotonic, sleep

from pathviz.core.work import Slow
from pathviz.student import confinement
from pathviz.student.child import Ending, Job, Report, serve

GRACE = 2.0  # seconds past the limit, for code so busy that the child cannot even report
STARTUP = 60.0


class Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.connection, far_end = context.Pipe()
        self.process = context.Process(target=serve, args=(far_end,), daemon=True)
        self.process.start()
        confinement.adopt(self.process.sentinel)
        far_end.close()
        weakref.finalize(self, self.process.kill)  # a job that is dropped takes its process along

    def receive(self, seconds: float) -> Slow[Report | None]:
        """None is a sign of life."""
        deadline = monotonic() + seconds
        try:
            while not self.connection.poll(0.0005):
                if monotonic() > deadline:
                    return Report(Ending.TOO_SLOW)
                yield None
            report: Report | None = self.connection.recv()
        except (EOFError, OSError):
            return Report(Ending.DIED)
        return report


class Runner:
    """Keeps one idle process, as starting one takes far longer than a small search."""

    def __init__(self) -> None:
        self._idle: Worker | None = None

    def run(self, job: Job) -> Slow[Report]:
        worker, self._idle = self._idle, None
        if worker is None or not worker.process.is_alive():
            for _ in range(30):  # in the middle of a stroke this job will be dropped at once
                sleep(0.001)
                yield None
            try:
                worker = Worker()
            except OSError as error:
                return Report(Ending.NOT_STARTED, detail=str(error))
            if (yield from worker.receive(STARTUP)):
                return Report(Ending.NOT_STARTED)
        try:
            worker.connection.send(job)
        except OSError:
            return Report(Ending.DIED)
        while not (report := (yield from worker.receive(job.seconds + GRACE))):
            pass
        if report.ending in (Ending.RETURNED, Ending.NOT_A_PATH, Ending.RAISED):
            self._idle = worker
        return report
