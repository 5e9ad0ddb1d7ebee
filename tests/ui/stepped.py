"""Stands in for a background process, so that a test decides how far its work has got."""

import pickle
from itertools import islice

from game.lab import pickling
from game.lab.background import Job


class Stepped:
    """Does `pace` steps of its job at each poll, on a copy, as another process would."""

    pace = 0

    def __init__(self):
        self.job, self._steps = Job(0, finished=True), None

    def wake(self):
        pass

    def start(self, work):
        self.job, self._steps = Job(self.job.number + 1), pickle.loads(pickling.dumps(work))()
        return self.job

    def cancel(self, job):
        if job is self.job:
            self.close()

    def poll(self):
        if not (self.pace and self.job.running):
            return False
        news = list(islice(self._steps, self.pace))
        self.job.latest = news[-1] if news else self.job.latest
        self.job.finished = len(news) < self.pace
        return True

    def close(self):
        self.job = Job(self.job.number, finished=True)
