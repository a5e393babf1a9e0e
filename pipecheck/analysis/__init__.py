"""Expand helpers, and run a monitor over every configuration at once."""
