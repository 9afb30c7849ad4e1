cores: all
# A result's name says all that it is made from, so Snakemake's own records of code and params add nothing.
rerun-triggers: [mtime]
rerun-incomplete: true
scheduler: greedy
show-failed-logs: true
