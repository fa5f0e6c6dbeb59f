"""The signals that ask a run to stop: Ctrl-C, `kill`, and the end of the terminal, as when ssh drops."""

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator

_SIGNALS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextlib.contextmanager
def _handled(handler: Callable[[int, object], None]) -> Iterator[None]:
    """One that is ignored, as under nohup, stays so."""
    is_main = threading.current_thread() is threading.main_thread()
    heeded = [number for number in _SIGNALS if is_main and signal.getsignal(number) is not signal.SIG_IGN]
    with contextlib.ExitStack() as restore:
        for number in heeded:
            restore.callback(signal.signal, number, signal.signal(number, handler))
        yield


@contextlib.contextmanager
def only_once() -> Iterator[None]:
    """The first raises KeyboardInterrupt. Later ones would cut the clean-up short, and a hang-up often sends two."""
    arrived: list[int] = []

    def stop(number: int, _: object) -> None:
        arrived.append(number)
        if len(arrived) == 1:
            raise KeyboardInterrupt

    with _handled(stop):
        yield


@contextlib.contextmanager
def deferred() -> Iterator[None]:
    """Holds them back until the block ends."""
    arrived: list[int] = []
    try:
        with _handled(lambda number, _: arrived.append(number)):
            yield
    finally:
        if arrived:
            signal.raise_signal(arrived[0])
