"""One module per rule verb or built-in check. Checks return findings and never print."""
