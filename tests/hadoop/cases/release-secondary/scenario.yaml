# Rules: FairSecondarySkipsPrimary
hadoop: 3.3.6
cluster:
  nodes:
    - {count: 9, memory: 12288, vcores: 8}
site:
  yarn.scheduler.fair.sizebasedweight: true
  yarn.scheduler.fair.update-interval-ms: 200
  yarn.scheduler.fair.reservable-nodes: 0
  yarn.scheduler.increment-allocation-mb: 256
  yarn.scheduler.increment-allocation-vcores: 2
  yarn.resource-types.memory-mb.increment-allocation: 2Gi
  yarn.acl.enable: true
queues: fair-scheduler.xml
until: 12m
workload:
  groups: {ann: [eng], bo: [ops, a], cy: [b], di: [eng, b, a], ed: [web]}
  apps:
    - {name: app1, at: 114407ms, queue: default, user: bo, am: {memory: 2048}, stages: [{tasks: 40, memory: 2048, duration: [89986ms, 32564ms, 82964ms]}, {tasks: 5, memory: 2048, parallel: 2, duration: [28167ms, 26865ms, 22322ms]}]}
    - {name: app2, at: 150087ms, queue: default, user: cy, am: {memory: 2048}, stages: [{tasks: 20, memory: 2048, parallel: 6, duration: [46976ms, 70969ms, 68063ms]}]}
    - {name: app3, at: 1784ms, queue: root.b.bc, user: bo, am: {memory: 2048}, stages: [{tasks: 2, memory: 2048, duration: [3308ms, 3882ms, 4578ms]}, {tasks: 20, memory: 2048, duration: [75686ms, 79710ms, 86408ms]}, {tasks: 40, memory: 2048, duration: [2928ms, 5827ms, 7076ms]}]}
    - {name: app4, at: 284554ms, queue: root.b.bc, user: cy, priority: 1, am: {memory: 2048}, stages: [{tasks: 40, memory: 2048, duration: [54805ms, 65387ms, 56496ms]}, {tasks: 40, memory: 2048, duration: [67924ms, 77606ms, 52752ms]}, {tasks: 2, memory: 2048, parallel: 2, duration: [5046ms, 3031ms, 5115ms]}]}
    - {name: app5, at: 178306ms, queue: root.b.bb, user: ed, am: {memory: 2048}, stages: [{tasks: 20, memory: 2048, duration: [5083ms, 5502ms, 6026ms]}]}
    - {name: app6, at: 264301ms, queue: root.c, user: cy, am: {memory: 2048}, stages: [{tasks: 2, memory: 2048, duration: [6259ms, 2578ms, 3007ms]}]}
    - {name: app7, at: 306057ms, queue: default, user: di, am: {memory: 2048}, stages: [{tasks: 10, memory: 2048, duration: [64936ms, 71320ms, 69594ms]}, {tasks: 5, memory: 2048, duration: [2655ms, 6398ms, 6355ms]}, {tasks: 0, duration: 76s}]}
    - {name: app8, at: 137758ms, queue: default, user: cy, priority: 5, am: {memory: 2048}, stages: [{tasks: 10, memory: 2048, duration: [87589ms, 50229ms, 89010ms]}]}
    - {name: app9, at: 296184ms, queue: root.b.bc, user: ed, am: {memory: 2048}, stages: [{tasks: 10, memory: 2048, duration: [11885ms, 12546ms, 10851ms]}, {tasks: 40, memory: 2048, duration: [2728ms, 7125ms, 3847ms]}]}
    - {name: app10, at: 322689ms, queue: default, user: di, am: {memory: 2048}, stages: [{tasks: 5, memory: 2048, duration: [18762ms, 20672ms, 22940ms]}]}
    - {name: app11, at: 119070ms, queue: root.b.ba, user: ann, am: {memory: 2048}, stages: [{tasks: 2, memory: 2048, duration: [34972ms, 63230ms, 62267ms]}]}
    - {name: app12, at: 301825ms, queue: root.c, user: cy, am: {memory: 2048}, stages: [{tasks: 20, memory: 2048, parallel: 6, duration: [5293ms, 5328ms, 6609ms]}]}
    - {name: app13, at: 275236ms, queue: root.new, user: cy, am: {memory: 2048}, stages: [{tasks: 5, memory: 2048, duration: [84275ms, 54571ms, 77722ms]}]}
    - {name: app14, at: 167290ms, queue: default, user: cy, priority: 5, am: {memory: 2048}, stages: [{tasks: 20, memory: 2048, duration: [87737ms, 58165ms, 31674ms]}, {tasks: 2, memory: 2048, duration: [81768ms, 62638ms, 75390ms]}]}
