"""The checks that need no rule. Each module is named after its check."""
