"""ReLU networks: trained on data, or built to approximate a function."""
