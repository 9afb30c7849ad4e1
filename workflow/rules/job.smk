# The rule from which every step's rule is derived: run the job that the output's name stands for.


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
        "{area}/{step}/logs/{name}.log",
    benchmark:
        "{area}/{step}/benchmarks/{name}.tsv"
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
        treegraft=TREEGRAFT,
        job=job_description,
    shell:
        "{params.treegraft:q} run {params.job:q} --threads {threads} 2> {log:q}"
