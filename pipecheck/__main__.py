"""`python -m pipecheck`."""

from pipecheck.cli.app import main

if __name__ == "__main__":
    main()
