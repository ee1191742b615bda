# A node that has given away GPUs that it does not have yet is proposed, and not reserved.
hadoop: 3.2.4
cluster:
  nodes:
    - {count: 7, memory: 12288, vcores: 8}
    - {name: big, count: 2, memory: 49152, vcores: 24, resources: {yarn.io/gpu: 4}}
site:
  yarn.resource-types: yarn.io/gpu
  yarn.cluster.max-application-priority: 5
  yarn.resourcemanager.scheduler.monitor.enable: true
  yarn.resourcemanager.monitor.capacity.preemption.total_preemption_per_round: 1
  yarn.resourcemanager.monitor.capacity.preemption.natural_termination_factor: 1
  yarn.resourcemanager.monitor.capacity.preemption.max_wait_before_kill: 2000
  yarn.resourcemanager.monitor.capacity.preemption.max_ignored_over_capacity: 0
queues: capacity-scheduler.xml
until: 6m
workload:
  apps:
    - {name: app1, at: 114493ms, queue: root.a, user: cy, am: {memory: 3000}, stages: [{tasks: 40, memory: 1024, vcores: 1, duration: [56557ms, 32195ms, 54963ms]}]}
    - {name: app2, at: 73293ms, queue: root.b, user: ann, priority: 1, am: {memory: 3000}, stages: [{tasks: 2, memory: 1024, vcores: 4, duration: [55244ms, 23473ms, 48289ms]}]}
    - {name: app3, at: 107473ms, queue: root.c, user: cy, priority: 5, am: {memory: 1536}, stages: [{tasks: 2, memory: 1024, vcores: 4, duration: [146390ms, 102270ms, 63553ms]}, {tasks: 5, memory: 2048, vcores: 2, duration: [29869ms, 54264ms, 36873ms]}]}
    - {name: app4, at: 23770ms, queue: root.d.db, user: ann, am: {memory: 1536}, stages: [{tasks: 40, memory: 8192, vcores: 4, duration: [123338ms, 168968ms, 99146ms]}]}
    - {name: app5, at: 25578ms, queue: root.c, user: bo, am: {memory: 1024}, stages: [{tasks: 20, memory: 2500, vcores: 4, duration: [59147ms, 54203ms, 29860ms]}, {tasks: 2, memory: 8192, vcores: 1, duration: [131946ms, 62794ms, 143668ms]}]}
    - {name: app6, at: 3569ms, queue: root.d.da, user: cy, am: {memory: 3000}, stages: [{tasks: 2, memory: 2048, vcores: 4, duration: [84786ms, 129093ms, 100129ms]}]}
    - {name: app7, at: 45249ms, queue: root.d.db, user: ed, priority: 5, am: {memory: 3000}, stages: [{tasks: 40, memory: 1024, vcores: 1, duration: [35111ms, 42481ms, 53347ms]}]}
    - {name: app8, at: 59082ms, queue: root.c, user: bo, am: {memory: 1536}, stages: [{tasks: 20, memory: 1024, vcores: 1, duration: [79401ms, 157630ms, 120885ms]}]}
    - {name: app9, at: 35580ms, queue: root.b, user: ed, am: {memory: 3000}, stages: [{tasks: 5, memory: 8192, vcores: 4, resources: {yarn.io/gpu: 2}, parallel: 6, duration: [45062ms, 46255ms, 34746ms]}, {tasks: 40, memory: 8192, vcores: 1, duration: [97456ms, 132676ms, 162592ms]}, {tasks: 2, memory: 8192, vcores: 4, duration: [143089ms, 103137ms, 81055ms]}]}
    - {name: app10, at: 81482ms, queue: root.c, user: di, am: {memory: 1536}, stages: [{tasks: 20, memory: 2500, vcores: 1, duration: [62272ms, 87456ms, 135792ms]}, {tasks: 0, duration: 61s}, {tasks: 40, memory: 700, vcores: 1, duration: [170060ms, 129990ms, 166249ms]}]}
    - {name: app11, at: 1693ms, queue: root.d.da, user: ed, priority: 3, am: {memory: 3000}, stages: [{tasks: 5, memory: 4096, vcores: 1, resources: {yarn.io/gpu: 2}, parallel: 6, duration: [54413ms, 40824ms, 27763ms]}, {tasks: 5, memory: 700, vcores: 1, duration: [65311ms, 102540ms, 96472ms]}]}
    - {name: app12, at: 135316ms, queue: root.b, user: di, am: {memory: 1536}, stages: [{tasks: 2, memory: 700, vcores: 2, duration: [47459ms, 32697ms, 56661ms]}]}
    - {name: app13, at: 19724ms, queue: root.d.da, user: ann, am: {memory: 3000}, stages: [{tasks: 10, memory: 6144, vcores: 4, duration: [44287ms, 22641ms, 57047ms]}, {tasks: 0, duration: 43s}, {tasks: 20, memory: 700, vcores: 1, duration: [40348ms, 26364ms, 33075ms]}]}
    - {name: app14, at: 82605ms, queue: root.d.db, user: ed, am: {memory: 3000}, stages: [{tasks: 5, memory: 2500, vcores: 2, duration: [33737ms, 50538ms, 55995ms]}, {tasks: 40, memory: 6144, vcores: 1, duration: [29252ms, 58435ms, 48709ms]}, {tasks: 5, memory: 6144, vcores: 4, duration: [156866ms, 117912ms, 133034ms]}]}
    - {name: app15, at: 58044ms, queue: root.b, user: ed, am: {memory: 1024}, stages: [{tasks: 5, memory: 4096, vcores: 1, resources: {yarn.io/gpu: 1}, duration: [27745ms, 28736ms, 52751ms]}]}
    - {name: app16, at: 65639ms, queue: root.d.da, user: di, am: {memory: 1536}, stages: [{tasks: 40, memory: 4096, vcores: 2, duration: [123204ms, 113033ms, 66920ms]}, {tasks: 5, memory: 2048, vcores: 4, duration: [52905ms, 41032ms, 27460ms]}]}
