# Passes sort a cyclic order in place, even those that grant nothing.
hadoop: 3.1.4
cluster:
  nodes:
    - {count: 4, memory: 12288, vcores: 16}
    - {name: big, count: 2, memory: 49152, vcores: 24}
    - {name: spot, count: 1, memory: 16384, vcores: 8, joins: 18609ms, leaves: 170056ms}
    - {name: spot, count: 2, memory: 16384, vcores: 8, joins: 223759ms, leaves: 689683ms}
    - {name: spot, count: 1, memory: 16384, vcores: 8, joins: 0ms, leaves: 392335ms}
site:
  yarn.scheduler.fair.preemption: true
  yarn.scheduler.fair.preemption.cluster-utilization-threshold: 0.5
  yarn.scheduler.fair.continuous-scheduling-enabled: true
  yarn.scheduler.fair.continuous-scheduling-sleep-ms: 500
queues: fair-scheduler.xml
until: 6m
workload:
  apps:
    - {name: app1, at: 126008ms, queue: root.a.ac, user: di, am: {memory: 1536}, stages: [{tasks: 20, memory: 8192, vcores: 4, duration: [168215ms, 64980ms, 171580ms]}]}
    - {name: app2, at: 38516ms, queue: root.a.ab, user: di, am: {memory: 3000}, stages: [{tasks: 2, memory: 2500, vcores: 1, duration: [51676ms, 47858ms, 55220ms]}]}
    - {name: app3, at: 31837ms, queue: root.c, user: di, am: {memory: 1024}, stages: [{tasks: 20, memory: 4096, vcores: 4, duration: [51459ms, 26397ms, 26378ms]}]}
    - {name: app4, at: 87777ms, queue: root.b, user: di, am: {memory: 1536}, stages: [{tasks: 2, memory: 1024, vcores: 1, duration: [117969ms, 112989ms, 70092ms]}, {tasks: 20, memory: 700, vcores: 1, duration: [134703ms, 100097ms, 114635ms]}]}
    - {name: app5, at: 97750ms, queue: root.a.ac, user: ed, am: {memory: 1536}, stages: [{tasks: 2, memory: 6144, vcores: 1, duration: [108416ms, 106502ms, 133296ms]}, {tasks: 10, memory: 6144, vcores: 2, duration: [124087ms, 75721ms, 118101ms]}, {tasks: 0, duration: 16s}]}
    - {name: app6, at: 123870ms, queue: root.a.aa, user: cy, am: {memory: 1024}, stages: [{tasks: 40, memory: 2048, vcores: 1, duration: [140147ms, 93784ms, 98819ms]}]}
    - {name: app7, at: 72408ms, queue: root.a.ac, user: di, am: {memory: 3000}, stages: [{tasks: 5, memory: 700, vcores: 2, duration: [44932ms, 54433ms, 24272ms]}]}
    - {name: app8, at: 97509ms, queue: root.a.aa, user: di, am: {memory: 3000}, stages: [{tasks: 40, memory: 2048, vcores: 1, parallel: 6, duration: [85782ms, 85189ms, 150550ms]}]}
    - {name: app9, at: 114819ms, queue: root.a.aa, user: bo, priority: 3, am: {memory: 1536}, stages: [{tasks: 40, memory: 6144, vcores: 2, duration: [26517ms, 28152ms, 30082ms]}, {tasks: 2, memory: 8192, vcores: 1, parallel: 6, duration: [35557ms, 31625ms, 25576ms]}, {tasks: 10, memory: 1024, vcores: 1, duration: [141968ms, 81986ms, 144485ms]}]}
    - {name: app10, at: 88077ms, queue: root.c, user: ed, am: {memory: 1024}, stages: [{tasks: 0, duration: 30s}, {tasks: 40, memory: 1024, vcores: 1, parallel: 6, duration: [28783ms, 33298ms, 42946ms]}, {tasks: 40, memory: 4096, vcores: 1, duration: [57208ms, 25250ms, 27540ms]}]}
    - {name: app11, at: 149369ms, queue: root.a.aa, user: bo, am: {memory: 3000}, stages: [{tasks: 5, memory: 700, vcores: 4, duration: [36638ms, 57791ms, 43531ms]}]}
    - {name: app12, at: 34020ms, queue: root.b, user: ed, am: {memory: 1024}, stages: [{tasks: 2, memory: 4096, vcores: 1, duration: [69300ms, 111974ms, 172910ms]}, {tasks: 5, memory: 4096, vcores: 4, duration: [166333ms, 148704ms, 170521ms]}]}
    - {name: app13, at: 142186ms, queue: root.c, user: bo, am: {memory: 3000}, stages: [{tasks: 5, memory: 8192, vcores: 1, duration: [86206ms, 97141ms, 141330ms]}, {tasks: 20, memory: 2048, vcores: 1, parallel: 2, duration: [147747ms, 78151ms, 97436ms]}]}
    - {name: app14, at: 147545ms, queue: root.c, user: bo, am: {memory: 3000}, stages: [{tasks: 2, memory: 8192, vcores: 4, duration: [54142ms, 33281ms, 54519ms]}, {tasks: 2, memory: 2048, vcores: 2, duration: [29384ms, 49477ms, 30893ms]}]}
    - {name: app15, at: 71392ms, queue: root.c, user: ed, am: {memory: 1536}, stages: [{tasks: 2, memory: 700, vcores: 4, duration: [56388ms, 49241ms, 46360ms]}, {tasks: 5, memory: 700, vcores: 4, duration: [26564ms, 42096ms, 38385ms]}, {tasks: 5, memory: 2500, vcores: 1, duration: [78537ms, 121122ms, 155760ms]}]}
    - {name: app16, at: 104574ms, queue: root.b, user: cy, am: {memory: 1024}, stages: [{tasks: 20, memory: 2500, vcores: 4, duration: [44171ms, 45393ms, 25785ms]}, {tasks: 10, memory: 2500, vcores: 1, duration: [162524ms, 162853ms, 165178ms]}]}
