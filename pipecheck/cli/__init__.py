"""The command line: thin functions that read options, call one job and print its result."""
