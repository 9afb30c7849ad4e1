# Every other step takes seconds, so it runs where Snakemake does and does not wait in a cluster's queue.


use rule treebank as light_step with:
    wildcard_constraints:
        step="|".join(sorted(STEPS.keys() - {rule.name for rule in workflow.rules})),
    localrule: True
