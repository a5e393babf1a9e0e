"""The entry point, and `python -m pipecheck`."""

import gc
import sys
from collections.abc import Callable

_STACK_WORDS = 2**17


def main() -> None:
    # A run is short and frees little: importing and parsing are much faster without collections.
    gc.disable()
    try:
        from pipecheck.cli import app

        _in_one_stack_chunk(app.main)
    except KeyboardInterrupt:  # typer answers it likewise, but only once it is imported
        sys.exit(130)
    finally:
        gc.freeze()  # spares the collection that Python runs at exit


def _in_one_stack_chunk(run: Callable[[], object]) -> None:
    """Call it below a frame so large that CPython allocates as much again for the frames to come.

    CPython otherwise keeps frames in chunks of 16 KB, and maps and unmaps one each time that a
    call crosses the end of the last. The readers' recursion does so tens of thousands of times.
    """

    def large_frame() -> None:
        run()

    large_frame.__code__ = large_frame.__code__.replace(co_stacksize=_STACK_WORDS)
    large_frame()


if __name__ == "__main__":
    main()
