# Rules: UnderservedForGood
hadoop: 3.1.1
cluster:
  nodes:
    - {count: 9, memory: 24576, vcores: 16}
site:
  yarn.cluster.max-application-priority: 5
  yarn.resourcemanager.scheduler.monitor.enable: true
  yarn.resourcemanager.monitor.capacity.preemption.max_wait_before_kill: 6000
  yarn.resourcemanager.monitor.capacity.preemption.intra-queue-preemption.enabled: true
  yarn.resourcemanager.monitor.capacity.preemption.intra-queue-preemption.preemption-order-policy: priority_first
  yarn.resourcemanager.monitor.capacity.preemption.intra-queue-preemption.max-allowable-limit: 0.5
queues: capacity-scheduler.xml
until: 1h
workload:
  apps:
    - {name: app1, at: 29924ms, queue: root.d, user: bo, priority: 3, am: {memory: 2048}, stages: [{tasks: 20, memory: 2048, duration: [21062ms, 33810ms, 45600ms]}, {tasks: 2, memory: 2048, parallel: 2, duration: [70158ms, 146109ms, 162256ms]}, {tasks: 20, memory: 2048, duration: [22252ms, 49661ms, 59046ms]}]}
    - {name: app2, at: 384716ms, queue: root.b, user: ann, priority: 5, am: {memory: 2048}, stages: [{tasks: 10, memory: 2048, duration: [48956ms, 54883ms, 20142ms]}, {tasks: 2, memory: 2048, duration: [123885ms, 174827ms, 108048ms]}]}
    - {name: app3, at: 115921ms, queue: root.c, user: ed, priority: 3, am: {memory: 2048}, stages: [{tasks: 10, memory: 2048, duration: [172781ms, 84376ms, 79237ms]}]}
    - {name: app4, at: 156786ms, queue: root.a, user: ann, priority: 5, am: {memory: 2048}, stages: [{tasks: 2, memory: 2048, duration: [30711ms, 51513ms, 44207ms]}, {tasks: 10, memory: 2048, duration: [34024ms, 52861ms, 23418ms]}, {tasks: 10, memory: 2048, duration: [22340ms, 48017ms, 57701ms]}]}
    - {name: app5, at: 368918ms, queue: root.b, user: ed, am: {memory: 2048}, stages: [{tasks: 2, memory: 2048, duration: [149244ms, 111684ms, 161839ms]}]}
    - {name: app6, at: 281529ms, queue: root.b, user: di, priority: 1, am: {memory: 2048}, stages: [{tasks: 5, memory: 2048, duration: [97607ms, 158600ms, 159887ms]}]}
    - {name: app7, at: 218951ms, queue: root.d, user: ed, priority: 1, am: {memory: 2048}, stages: [{tasks: 5, memory: 2048, duration: [20451ms, 45157ms, 55788ms]}]}
    - {name: app8, at: 355280ms, queue: root.b, user: ann, priority: 5, am: {memory: 2048}, stages: [{tasks: 0, duration: 59s}, {tasks: 40, memory: 2048, duration: [90406ms, 71118ms, 139672ms]}]}
    - {name: app9, at: 218676ms, queue: root.a, user: ann, am: {memory: 2048}, stages: [{tasks: 10, memory: 2048, duration: [96706ms, 88623ms, 63345ms]}]}
    - {name: app10, at: 337868ms, queue: root.c, user: di, priority: 1, am: {memory: 2048}, stages: [{tasks: 20, memory: 2048, duration: [144641ms, 99634ms, 121116ms]}]}
    - {name: app11, at: 397704ms, queue: root.a, user: ed, am: {memory: 2048}, stages: [{tasks: 0, duration: 82s}]}
    - {name: app12, at: 138008ms, queue: root.a, user: cy, am: {memory: 2048}, stages: [{tasks: 2, memory: 2048, duration: [148824ms, 143091ms, 85108ms]}]}
    - {name: app13, at: 104434ms, queue: root.b, user: cy, am: {memory: 2048}, stages: [{tasks: 10, memory: 2048, duration: [128786ms, 108670ms, 75808ms]}, {tasks: 40, memory: 2048, duration: [25785ms, 54601ms, 22392ms]}]}
    - {name: app14, at: 143204ms, queue: root.b, user: bo, priority: 3, am: {memory: 2048}, stages: [{tasks: 20, memory: 2048, duration: [44223ms, 39160ms, 22918ms]}, {tasks: 40, memory: 2048, duration: [78658ms, 64914ms, 80458ms]}]}
