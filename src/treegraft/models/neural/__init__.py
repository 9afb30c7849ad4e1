"""What the neural parsers share: batching, the biaffine scorer, decoding, training and weights."""
