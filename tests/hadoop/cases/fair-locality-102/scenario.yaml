hadoop: 2.10.2
cluster:
  nodes:
    - {count: 7, memory: 16384, vcores: 8, racks: 6}
    - {name: big, count: 3, memory: 49152, vcores: 24, racks: 6}
    - {name: spot, count: 2, memory: 16384, vcores: 8, joins: 287600ms, leaves: 441183ms, racks: 2}
    - {name: spot, count: 2, memory: 16384, vcores: 8, joins: 155937ms, leaves: 465151ms, racks: 2}
    - {name: spot, count: 1, memory: 16384, vcores: 8, joins: 0ms, leaves: 41503ms, racks: 6}
site:
  yarn.scheduler.minimum-allocation-mb: 512
  yarn.scheduler.fair.preemption: true
  yarn.scheduler.fair.locality.threshold.node: 0.5
  yarn.scheduler.fair.locality.threshold.rack: 0.3
  yarn.scheduler.fair.assignmultiple: true
  yarn.scheduler.fair.reservable-nodes: 0.05
queues: fair-scheduler.xml
until: 12m
workload:
  apps:
    - {name: app1, at: 47013ms, queue: root.b.bb, user: ed, priority: 5, am: {memory: 3000}, stages: [{tasks: 20, memory: 2048, vcores: 1, duration: [28272ms, 47320ms, 27807ms], replicas: 3}, {tasks: 2, memory: 4096, vcores: 1, duration: [135025ms, 173137ms, 105448ms], replicas: 2}, {tasks: 2, memory: 4096, vcores: 4, duration: [68286ms, 72353ms, 158657ms]}]}
    - {name: app2, at: 137378ms, queue: root.a, user: bo, am: {memory: 3000}, stages: [{tasks: 2, memory: 700, vcores: 1, duration: [130221ms, 160638ms, 128529ms], replicas: 3}]}
    - {name: app3, at: 107879ms, queue: root.b.ba, user: di, priority: 3, am: {memory: 1536}, stages: [{tasks: 5, memory: 6144, vcores: 1, duration: [57415ms, 57974ms, 40772ms], replicas: 2}]}
    - {name: app4, at: 126995ms, queue: root.a, user: bo, am: {memory: 1536}, stages: [{tasks: 10, memory: 1024, vcores: 1, duration: [174728ms, 141592ms, 173668ms]}]}
    - {name: app5, at: 348895ms, queue: root.a, user: ed, am: {memory: 1536}, stages: [{tasks: 20, memory: 2500, vcores: 2, duration: [42796ms, 59047ms, 26899ms]}, {tasks: 2, memory: 700, vcores: 2, duration: [42353ms, 42754ms, 39906ms], replicas: 4}]}
    - {name: app6, at: 48388ms, queue: root.b.ba, user: di, am: {memory: 1536}, stages: [{tasks: 5, memory: 2500, vcores: 2, duration: [77401ms, 61900ms, 132006ms], replicas: 2}]}
    - {name: app7, at: 310845ms, queue: root.b.ba, user: ann, am: {memory: 1536}, stages: [{tasks: 5, memory: 700, vcores: 4, parallel: 2, duration: [77664ms, 95331ms, 90873ms], replicas: 3}]}
    - {name: app8, at: 261100ms, queue: root.c, user: cy, am: {memory: 1536}, stages: [{tasks: 20, memory: 6144, vcores: 1, duration: [119957ms, 167838ms, 135623ms]}, {tasks: 10, memory: 2500, vcores: 1, duration: [24595ms, 30980ms, 35130ms], replicas: 3}]}
    - {name: app9, at: 153673ms, queue: root.a, user: ed, priority: 1, am: {memory: 1536}, stages: [{tasks: 40, memory: 2048, vcores: 4, duration: [26177ms, 58852ms, 46262ms]}]}
    - {name: app10, at: 179237ms, queue: root.b.bb, user: bo, am: {memory: 3000}, stages: [{tasks: 10, memory: 1024, vcores: 4, duration: [58249ms, 22827ms, 25731ms], replicas: 3}]}
    - {name: app11, at: 31047ms, queue: root.c, user: ed, am: {memory: 1024}, stages: [{tasks: 40, memory: 700, vcores: 1, duration: [32537ms, 21763ms, 25566ms], replicas: 2}, {tasks: 20, memory: 6144, vcores: 1, duration: [76710ms, 125792ms, 60193ms], replicas: 3}]}
    - {name: app12, at: 243037ms, queue: root.b.ba, user: ann, am: {memory: 1536}, stages: [{tasks: 20, memory: 8192, vcores: 1, duration: [174861ms, 86213ms, 158867ms], replicas: 1}, {tasks: 10, memory: 1024, vcores: 2, duration: [61013ms, 154851ms, 137094ms], replicas: 3}]}
    - {name: app13, at: 97437ms, queue: root.b.ba, user: ann, am: {memory: 3000}, stages: [{tasks: 20, memory: 2500, vcores: 2, duration: [50664ms, 58235ms, 47396ms], replicas: 1}, {tasks: 20, memory: 700, vcores: 2, parallel: 2, duration: [35177ms, 23888ms, 55829ms], replicas: 1}]}
    - {name: app14, at: 6860ms, queue: root.c, user: ann, am: {memory: 3000}, stages: [{tasks: 5, memory: 4096, vcores: 1, duration: [130697ms, 117753ms, 172815ms], replicas: 4}, {tasks: 10, memory: 6144, vcores: 1, duration: [23256ms, 25533ms, 44592ms], replicas: 3}]}
    - {name: app15, at: 196858ms, queue: root.b.bb, user: cy, am: {memory: 1024}, stages: [{tasks: 10, memory: 1024, vcores: 2, duration: [33801ms, 48501ms, 33708ms], replicas: 3}, {tasks: 5, memory: 2500, vcores: 4, duration: [102814ms, 112642ms, 82651ms], replicas: 3}]}
    - {name: app16, at: 399017ms, queue: root.b.bb, user: ann, am: {memory: 1536}, stages: [{tasks: 10, memory: 2048, vcores: 1, duration: [23459ms, 35826ms, 39668ms], replicas: 3}, {tasks: 2, memory: 8192, vcores: 1, duration: [58936ms, 59204ms, 37966ms]}, {tasks: 20, memory: 6144, vcores: 1, duration: [144218ms, 107579ms, 116299ms]}]}
    - {name: app17, at: 58242ms, queue: root.b.bb, user: ed, am: {memory: 1024}, stages: [{tasks: 40, memory: 2500, vcores: 1, parallel: 2, duration: [90397ms, 159448ms, 117875ms]}]}
    - {name: app18, at: 257187ms, queue: root.b.ba, user: cy, priority: 5, am: {memory: 1024}, stages: [{tasks: 0, duration: 58s}]}
    - {name: app19, at: 169819ms, queue: root.c, user: cy, priority: 3, am: {memory: 1536}, stages: [{tasks: 40, memory: 8192, vcores: 1, duration: [114509ms, 61193ms, 93828ms], replicas: 3}]}
    - {name: app20, at: 396643ms, queue: root.b.ba, user: ed, am: {memory: 3000}, stages: [{tasks: 5, memory: 1024, vcores: 1, duration: [58924ms, 40101ms, 31646ms], replicas: 3}, {tasks: 40, memory: 2500, vcores: 1, duration: [39702ms, 36304ms, 29065ms], replicas: 3}, {tasks: 20, memory: 6144, vcores: 1, duration: [173981ms, 135596ms, 89032ms], replicas: 3}]}
    - {name: app21, at: 292911ms, queue: root.c, user: di, am: {memory: 1024}, stages: [{tasks: 10, memory: 700, vcores: 1, duration: [66817ms, 170496ms, 149438ms], replicas: 4}, {tasks: 10, memory: 700, vcores: 4, duration: [56565ms, 48974ms, 48956ms]}, {tasks: 10, memory: 6144, vcores: 1, duration: [36508ms, 34611ms, 21671ms], replicas: 4}]}
    - {name: app22, at: 186591ms, queue: root.b.bb, user: di, am: {memory: 1024}, stages: [{tasks: 0, duration: 87s}]}
    - {name: app23, at: 208134ms, queue: root.c, user: bo, am: {memory: 3000}, stages: [{tasks: 2, memory: 2048, vcores: 1, duration: [53004ms, 29809ms, 39868ms], replicas: 2}, {tasks: 5, memory: 1024, vcores: 1, parallel: 2, duration: [49634ms, 51374ms, 20675ms], replicas: 3}, {tasks: 2, memory: 4096, vcores: 4, duration: [58217ms, 38002ms, 44845ms], replicas: 3}]}
    - {name: app24, at: 249882ms, queue: root.b.ba, user: ed, am: {memory: 3000}, stages: [{tasks: 40, memory: 2048, vcores: 1, duration: [111218ms, 150714ms, 138511ms]}]}
    - {name: app25, at: 385822ms, queue: root.a, user: di, am: {memory: 1024}, stages: [{tasks: 40, memory: 2500, vcores: 1, duration: [104833ms, 61091ms, 85318ms], replicas: 3}, {tasks: 40, memory: 6144, vcores: 2, duration: [48563ms, 57977ms, 57519ms], replicas: 3}]}
