"""The entry point, and `python -m pipecheck`."""

import gc
import sys


def main() -> None:
    # A run is short and frees little: importing and parsing are much faster without collections.
    gc.disable()
    try:
        from pipecheck.cli import app

        app.main()
    except KeyboardInterrupt:  # typer answers it likewise, but only once it is imported
        sys.exit(130)
    finally:
        gc.freeze()  # spares the collection that Python runs at exit


if __name__ == "__main__":
    main()
