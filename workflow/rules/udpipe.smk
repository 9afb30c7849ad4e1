# UDPipe models and their word vectors. UDPipe trains on one thread.


use rule treebank as train_vectors with:
    wildcard_constraints:
        step="train_vectors",
    priority: 0
    resources:
        mem_mb=growing(1000, per_input_mb=20),
        runtime=growing(30, per_input_mb=2),


use rule treebank as reduce_vectors with:
    wildcard_constraints:
        step="reduce_vectors",
    priority: 0
    resources:
        mem_mb=growing(500, per_input_mb=4),
        runtime=growing(20),


# An epoch takes as long whatever the size of the data.
use rule treebank as train_tokenizer with:
    wildcard_constraints:
        step="train_tokenizer",
    priority: 0
    resources:
        mem_mb=growing(500, per_input_mb=30),
        runtime=growing(150),


use rule treebank as train_tagger with:
    wildcard_constraints:
        step="train_tagger",
    priority: 0
    resources:
        mem_mb=growing(500, per_input_mb=100),
        runtime=growing(20, per_input_mb=15),


use rule treebank as train_parser with:
    wildcard_constraints:
        step="train_parser",
    priority: 0
    resources:
        mem_mb=growing(500, per_input_mb=60),
        runtime=growing(20, per_input_mb=20),
