"""Written proofs and their machine checks."""
