"""The official metrics, and intervals around them."""
