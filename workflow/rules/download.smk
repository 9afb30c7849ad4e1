# Downloads. They run on the machine that runs Snakemake, since compute nodes may have no network.


use rule treebank as download with:
    wildcard_constraints:
        step="download",
    priority: 0
    localrule: True
    resources:
        mem_mb=growing(300),
        runtime=growing(120),


use rule treebank as download_encoder with:
    wildcard_constraints:
        step="download_encoder",
    priority: 0
    localrule: True
    conda:
        "../envs/neural.yaml"
    resources:
        mem_mb=growing(4000),
        runtime=growing(60),
