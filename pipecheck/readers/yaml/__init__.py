"""YAML and JSON: nodes with their places, and our own file format on top of them."""
