"""Work that the window should not wait for."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

Made = TypeVar("Made")


def errand(make: Callable[[], Made]) -> Future[Made]:
    """On a daemon thread, so that it does not hold up quitting either."""
    made = Future[Made]()

    def work() -> None:
        try:
            made.set_result(make())
        except Exception as error:  # raised again on the window's thread
            made.set_exception(error)

    Thread(target=work, daemon=True).start()
    return made
