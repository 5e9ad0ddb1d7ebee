"""Work that the window should not wait for."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

Made = TypeVar("Made")


def in_background(make: Callable[[], Made]) -> Future[Made]:
    """Call `make` on a daemon thread, which holds up neither the window nor quitting."""
    made = Future[Made]()

    def work() -> None:
        try:
            made.set_result(make())
        except Exception as error:  # raised again on the window's thread
            made.set_exception(error)

    Thread(target=work, daemon=True).start()
    return made
