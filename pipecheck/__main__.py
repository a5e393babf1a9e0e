"""The entry point, and `python -m pipecheck`."""

import gc


def main() -> None:
    # A run is short and frees little: importing and parsing are much faster without collections.
    gc.disable()
    from pipecheck.cli import app

    app.main()


if __name__ == "__main__":
    main()
