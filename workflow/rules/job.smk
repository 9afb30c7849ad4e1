"""The rule from which every step's rule is derived: run the job that the output's name stands for."""


wildcard_constraints:
    area="|".join(sorted({step.area for step in STEPS.values()})),
    name="[^/]+",
    target=NAME,
    system=NAME,


rule treebank:
    input:
        job_inputs,
    output:
        "{area}/{step}/{name}",
    log:
        "results/_logs/{area}/{step}/{name}.log",
    benchmark:
        "results/_benchmarks/{area}/{step}/{name}.tsv"
    wildcard_constraints:
        step="treebank",
    # Faults in the data should show before any training starts.
    priority: 10
    localrule: True
    conda:
        "../envs/treegraft.yaml"
    threads: 1
    resources:
        mem_mb=growing(500, per_input_mb=15),
        runtime=growing(10),
    params:
        job=job_description,
    shell:
        "{TREEGRAFT:q} run {params.job:q} --threads {threads} 2> {log:q}"
