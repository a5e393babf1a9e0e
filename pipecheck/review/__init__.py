"""Compare two revisions of a project."""
