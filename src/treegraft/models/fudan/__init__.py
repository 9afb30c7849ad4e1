"""FudanParser (Chen et al., 2018): a biaffine BiLSTM parser, trained jointly on related languages."""
