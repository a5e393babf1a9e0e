"""`inlined-helper` and `near-helper`: steps that spell out what a helper already does."""
