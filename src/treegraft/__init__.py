"""Universal Dependencies parsers for languages with little or no treebank."""
