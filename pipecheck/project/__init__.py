"""Find files, follow includes and resolve names, over any file source."""
