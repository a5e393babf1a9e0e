"""Turn a check's edits into source changes, and verify them by checking again."""
