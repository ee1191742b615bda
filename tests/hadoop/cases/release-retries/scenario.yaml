# Rules: MultiNodeRetriesInLeaf
hadoop: 3.2.4
cluster:
  nodes:
    - {count: 7, memory: 8192, vcores: 8}
    - {name: big, count: 2, memory: 49152, vcores: 24}
    - {name: red, count: 2, memory: 16384, vcores: 12, label: red}
    - {name: blue, count: 2, memory: 16384, vcores: 12, label: blue}
    - {name: spot, count: 1, memory: 16384, vcores: 8, joins: 223959ms, leaves: 598733ms}
    - {name: spot, count: 1, memory: 16384, vcores: 8, joins: 4226ms, leaves: 263327ms}
  labels: {red: {exclusive: false}, blue: {exclusive: true}}
site:
  yarn.cluster.max-application-priority: 5
queues: capacity-scheduler.xml
until: 6m
workload:
  apps:
    - {name: app1, at: 122957ms, queue: root.a.aa, user: ann, am: {memory: 1536}, stages: [{tasks: 20, memory: 6144, vcores: 4, duration: [71646ms, 76192ms, 63763ms]}]}
    - {name: app2, at: 4223ms, queue: root.b.bb, user: ed, am: {memory: 1024}, stages: [{tasks: 10, memory: 2048, vcores: 1, duration: [22067ms, 17707ms, 21043ms]}, {tasks: 5, memory: 700, vcores: 1, duration: [76775ms, 85258ms, 45436ms]}]}
    - {name: app3, at: 144171ms, queue: root.a.ab, user: bo, label: red, am: {memory: 3000}, stages: [{tasks: 10, memory: 2048, vcores: 2, duration: [3862ms, 3088ms, 5708ms]}, {tasks: 0, duration: 83s}]}
    - {name: app4, at: 89940ms, queue: root.b.ba, user: ann, priority: 1, label: blue, am: {memory: 3000}, stages: [{tasks: 40, memory: 1024, vcores: 1, duration: [27838ms, 12741ms, 24736ms]}, {tasks: 2, memory: 8192, vcores: 1, duration: [58656ms, 47005ms, 58888ms]}, {tasks: 2, memory: 1024, vcores: 2, duration: [26736ms, 24226ms, 12395ms]}]}
    - {name: app5, at: 108309ms, queue: root.c, user: bo, am: {memory: 1024}, stages: [{tasks: 5, memory: 4096, vcores: 4, duration: [18578ms, 16117ms, 26012ms]}]}
    - {name: app6, at: 64120ms, queue: root.a.ab, user: ed, am: {memory: 1024}, stages: [{tasks: 2, memory: 1024, vcores: 1, duration: [7027ms, 3073ms, 6917ms]}]}
    - {name: app7, at: 11666ms, queue: root.b.bb, user: di, am: {memory: 3000}, stages: [{tasks: 2, memory: 2048, vcores: 4, duration: [43835ms, 45124ms, 73468ms]}, {tasks: 40, memory: 700, vcores: 2, duration: [34499ms, 68303ms, 79942ms]}]}
    - {name: app8, at: 44972ms, queue: root.b.bb, user: ed, am: {memory: 1024}, stages: [{tasks: 5, memory: 2048, vcores: 2, duration: [47157ms, 67404ms, 71366ms]}]}
    - {name: app9, at: 139204ms, queue: root.a.aa, user: di, priority: 5, am: {memory: 3000}, stages: [{tasks: 5, memory: 2048, vcores: 2, duration: [59540ms, 73218ms, 56272ms]}]}
    - {name: app10, at: 17038ms, queue: root.c, user: di, am: {memory: 3000}, stages: [{tasks: 2, memory: 6144, vcores: 1, duration: [16802ms, 28850ms, 27231ms]}]}
    - {name: app11, at: 2297ms, queue: root.a.ab, user: bo, label: red, am: {memory: 1024}, stages: [{tasks: 10, memory: 2048, vcores: 4, duration: [7048ms, 6989ms, 3824ms]}]}
    - {name: app12, at: 67398ms, queue: root.c, user: di, am: {memory: 3000}, stages: [{tasks: 10, memory: 700, vcores: 4, parallel: 2, duration: [13496ms, 12687ms, 15528ms]}]}
    - {name: app13, at: 17491ms, queue: root.a.aa, user: ed, label: red, am: {memory: 1024}, stages: [{tasks: 40, memory: 700, vcores: 1, duration: [14365ms, 20043ms, 21564ms]}, {tasks: 5, memory: 700, vcores: 1, duration: [10988ms, 14763ms, 23008ms]}]}
    - {name: app14, at: 109428ms, queue: root.c, user: bo, am: {memory: 3000}, stages: [{tasks: 0, duration: 73s}]}
