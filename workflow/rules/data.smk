# Reading a language's larger resources into plain layouts.


use rule treebank as text with:
    wildcard_constraints:
        step="text",
    priority: 0
    resources:
        mem_mb=growing(300),
        runtime=growing(30),


use rule treebank as parallel with:
    wildcard_constraints:
        step="parallel",
    priority: 0
    resources:
        mem_mb=growing(500),
        runtime=growing(30),


use rule treebank as word_counts with:
    wildcard_constraints:
        step="word_counts",
    priority: 0
    resources:
        mem_mb=growing(500, per_input_mb=3),
        runtime=growing(20),
