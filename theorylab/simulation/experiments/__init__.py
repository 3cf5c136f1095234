"""One experiment for each theorem, in a file of the same name."""
