"""pipecheck verifies compiler pass pipelines."""
