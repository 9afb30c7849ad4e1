# The steps of recipes that run a model over a text.


use rule treebank as tokenize with:
    wildcard_constraints:
        step="tokenize",
    priority: 0
    resources:
        mem_mb=growing(500),
        runtime=growing(20),


use rule treebank as tag with:
    wildcard_constraints:
        step="tag",
    priority: 0
    resources:
        mem_mb=growing(1000),
        runtime=growing(10, per_input_mb=1),


use rule treebank as parse with:
    wildcard_constraints:
        step="parse",
    priority: 0
    resources:
        mem_mb=growing(1000),
        runtime=growing(10, per_input_mb=1),


use rule treebank as parse_fudan with:
    wildcard_constraints:
        step="parse_fudan",
    priority: 0
    conda:
        "../envs/neural.yaml"
    resources:
        mem_mb=growing(2000),
        runtime=growing(20),


use rule treebank as parse_graft with:
    wildcard_constraints:
        step="parse_graft",
    priority: 0
    threads: 4
    resources:
        mem_mb=growing(2000),
        runtime=growing(30),
