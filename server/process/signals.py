"""How a process is told to stop."""

import signal


def stop_as_on_ctrl_c() -> None:
    """Makes SIGTERM a Ctrl-C, on which an event loop cancels its main task.

    A KeyboardInterrupt that is raised inside the loop can lose a callback, and a task then waits for ever.
    """
    # A shell starts a job in the background with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
