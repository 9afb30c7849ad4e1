# FudanParser. Training saves checkpoints, so a retry goes on where the job was stopped.


# Its steps are too small to gain from a second thread.
use rule treebank as train_fudan with:
    wildcard_constraints:
        step="train_fudan",
    priority: 0
    conda:
        "../envs/neural.yaml"
    resources:
        mem_mb=growing(4000, per_input_mb=20),
        runtime=growing(1440),
        gpu=PLAN.config.gpus,


use rule treebank as choose_fudan with:
    wildcard_constraints:
        step="choose_fudan",
    priority: 0
    conda:
        "../envs/neural.yaml"
    resources:
        mem_mb=growing(2000),
        runtime=growing(20),


use rule treebank as fine_tune_fudan with:
    wildcard_constraints:
        step="fine_tune_fudan",
    priority: 0
    conda:
        "../envs/neural.yaml"
    resources:
        mem_mb=growing(4000, per_input_mb=20),
        runtime=growing(60),
        gpu=PLAN.config.gpus,
