"""Answer questions about a project."""
