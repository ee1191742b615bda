# Written by `queuecast collect`. Edit it and conf/ freely: collecting again keeps your edits.
hadoop: 3.4.2
cluster:
  nodes:
    - {name: node, count: 6, memory: 8GB, vcores: 8}
queues: conf
workload: collected/workload
