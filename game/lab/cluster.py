"""The same trials on a Dask cluster, which needs the `cluster` extra here and on its workers."""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from game.files.errors import FileError
from game.lab.trials import Trial
from game.lab.workers import Rows, Workers, pack, play_packed

PATIENCE = 10
"""Seconds to wait for the scheduler."""

PATIENCE_FOR_WORKERS = 60
MOST_IN_A_BATCH = 50


class Cluster(Workers):
    def __init__(self, address: str) -> None:
        super().__init__()
        self.address = address
        try:
            from distributed import Client
        except ImportError:
            raise FileError(
                address, "a cluster needs Dask. Install the extra: uv sync --extra cluster"
            ) from None
        try:
            self._client = Client(address, timeout=PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise FileError(address, f"no Dask scheduler answers there ({error}).") from None

    def __exit__(self, *details: object) -> None:
        self._client.close()

    def rows(self, trials: Sequence[Trial], seeds: range) -> Iterator[Rows]:
        import cloudpickle  # which can send a tactic that is defined in the user's own script

        packed = pack(trials, cloudpickle.dumps)
        batches: deque[Any] = deque()
        while seeds or batches:
            room = 4 * max(1, sum(self._client.nthreads().values()))
            while seeds and len(batches) < room:
                size = max(1, min(MOST_IN_A_BATCH // len(trials), len(seeds) // room))
                batches.append(self._client.submit(play_packed, packed, seeds[:size], pure=False))
                seeds = seeds[size:]
            yield from self._await(batches.popleft())

    def _await(self, batch: Any) -> list[Rows]:
        """Wait for `batch`. Dask replaces a dead worker, so only losing them all is an error."""
        from distributed import CancelledError, KilledWorker

        staffed = time.monotonic()
        while True:
            try:
                rows: list[Rows] = batch.result(timeout=1)
                return rows
            except TimeoutError:
                staffed = time.monotonic() if self._client.nthreads() else staffed
                if time.monotonic() - staffed > PATIENCE_FOR_WORKERS:
                    raise FileError(
                        self.address,
                        "the cluster has no workers. Start some with: dask worker ADDRESS",
                    ) from None
            except (ImportError, AttributeError) as error:
                raise FileError(
                    self.address, f"install this same Hue and Cry on every worker ({error})."
                ) from None
            except (CancelledError, KilledWorker, OSError) as error:
                raise FileError(self.address, f"the cluster failed ({error}).") from None
