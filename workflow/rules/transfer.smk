# Treebank translation (section 2.1 of the CUNI paper) and MonoTrans (section 3.2).


use rule treebank as tokenize_parallel with:
    wildcard_constraints:
        step="tokenize_parallel",
    priority: 0
    resources:
        mem_mb=growing(500),
        runtime=growing(20, per_input_mb=1),


# One thread for each direction.
use rule treebank as align with:
    wildcard_constraints:
        step="align",
    priority: 0
    threads: 2
    resources:
        mem_mb=growing(500, per_input_mb=25),
        runtime=growing(20, per_input_mb=1),


use rule treebank as translation_table with:
    wildcard_constraints:
        step="translation_table",
    priority: 0
    resources:
        mem_mb=growing(500, per_input_mb=5),
        runtime=growing(20),


use rule treebank as glossary with:
    wildcard_constraints:
        step="glossary",
    priority: 0
    resources:
        mem_mb=growing(500, per_input_mb=5),
        runtime=growing(20),


use rule treebank as monotrans_table with:
    wildcard_constraints:
        step="monotrans_table",
    priority: 0
    resources:
        mem_mb=growing(1000, per_input_mb=10),
        runtime=growing(30),
