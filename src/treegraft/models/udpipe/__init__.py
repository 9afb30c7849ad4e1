"""UDPipe 1's tokenizer, tagger and parser, each in a model file of its own."""
