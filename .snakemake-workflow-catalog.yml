usage:
  mandatory-flags:
    desc: Install the treegraft package beside Snakemake first, since the workflow plans its jobs with it.
  software-stack-deployment:
    conda: true
  report: true
