"""Sizes past which pipecheck refuses its input."""

FILE_BYTES = 16 * 1024 * 1024
NESTING = 200
STEPS = 1_000_000
"""Steps of any kind in one expanded definition."""
BDD_NODES = 2_000_000
TESTS = 4_000
"""Different tests `flag == literal` that one rule can meet in one definition."""
