"""One format each: text in, model out."""
