hadoop: 2.10.2
cluster:
  nodes:
    - {count: 3, memory: 24576, vcores: 8}
    - {name: big, count: 1, memory: 20000, vcores: 24}
    - {name: red, count: 3, memory: 16384, vcores: 12, label: red}
    - {name: spot, count: 1, memory: 16384, vcores: 8, joins: 17816ms, leaves: 233026ms}
    - {name: spot, count: 1, memory: 16384, vcores: 8, joins: 102998ms, leaves: 489567ms}
    - {name: spot, count: 1, memory: 16384, vcores: 8, joins: 21344ms, leaves: 311369ms}
    - {name: spot, count: 1, memory: 16384, vcores: 8, joins: 208400ms, leaves: 658857ms}
  labels: {red: {exclusive: false}}
site:
  yarn.scheduler.minimum-allocation-mb: 512
  yarn.cluster.max-application-priority: 5
  yarn.resourcemanager.scheduler.monitor.enable: true
  yarn.resourcemanager.monitor.capacity.preemption.total_preemption_per_round: 1
  yarn.resourcemanager.monitor.capacity.preemption.natural_termination_factor: 1
  yarn.resourcemanager.monitor.capacity.preemption.max_wait_before_kill: 6000
  yarn.resourcemanager.monitor.capacity.preemption.select_based_on_reserved_containers: true
queues: capacity-scheduler.xml
until: 6m
workload:
  apps:
    - {name: app1, at: 33548ms, queue: root.a.aa, user: ed, am: {memory: 1024}, stages: [{tasks: 2, memory: 700, vcores: 1, duration: [33927ms, 55428ms, 41483ms]}]}
    - {name: app2, at: 95467ms, queue: root.b.bc.bcc, user: cy, am: {memory: 1024}, stages: [{tasks: 40, memory: 6144, vcores: 1, duration: [108338ms, 170085ms, 73860ms]}]}
    - {name: app3, at: 39021ms, queue: root.b.ba.bab, user: di, am: {memory: 1536}, stages: [{tasks: 5, memory: 700, vcores: 2, duration: [56075ms, 30025ms, 49449ms]}, {tasks: 2, memory: 6144, vcores: 2, duration: [27285ms, 48160ms, 45892ms]}, {tasks: 5, memory: 700, vcores: 4, duration: [27574ms, 28619ms, 23099ms]}]}
    - {name: app4, at: 39742ms, queue: root.b.bb, user: ann, am: {memory: 1024}, stages: [{tasks: 10, memory: 6144, vcores: 4, duration: [90239ms, 155799ms, 61765ms]}]}
    - {name: app5, at: 56896ms, queue: root.a.ac, user: ann, am: {memory: 1536}, stages: [{tasks: 20, memory: 2500, vcores: 2, duration: [23690ms, 51728ms, 59440ms]}]}
    - {name: app6, at: 47001ms, queue: root.b.bc.bca, user: bo, am: {memory: 3000}, stages: [{tasks: 2, memory: 2048, vcores: 1, duration: [179441ms, 139698ms, 103768ms]}, {tasks: 40, memory: 700, vcores: 1, duration: [161006ms, 132234ms, 145455ms]}]}
    - {name: app7, at: 133637ms, queue: root.b.ba.bab, user: bo, priority: 3, label: red, am: {memory: 1024}, stages: [{tasks: 40, memory: 8192, vcores: 2, duration: [168592ms, 133174ms, 174207ms]}]}
    - {name: app8, at: 90719ms, queue: root.b.bc.bca, user: cy, priority: 5, am: {memory: 1536}, stages: [{tasks: 40, memory: 2048, vcores: 1, duration: [99958ms, 106388ms, 75552ms]}]}
    - {name: app9, at: 102291ms, queue: root.b.ba.baa, user: cy, am: {memory: 1024}, stages: [{tasks: 40, memory: 700, vcores: 1, parallel: 2, duration: [57157ms, 53499ms, 41519ms]}]}
    - {name: app10, at: 107540ms, queue: root.b.ba.baa, user: ed, am: {memory: 1536}, stages: [{tasks: 2, memory: 700, vcores: 1, duration: [25999ms, 22607ms, 59564ms]}, {tasks: 5, memory: 6144, vcores: 2, duration: [100598ms, 95291ms, 177965ms]}]}
    - {name: app11, at: 142753ms, queue: root.b.ba.bab, user: cy, label: red, am: {memory: 1536}, stages: [{tasks: 10, memory: 4096, vcores: 1, duration: [79664ms, 70511ms, 137164ms]}]}
    - {name: app12, at: 86777ms, queue: root.b.bc.bcc, user: di, priority: 5, am: {memory: 1536}, stages: [{tasks: 0, duration: 43s}]}
    - {name: app13, at: 138051ms, queue: root.b.ba.bac, user: cy, am: {memory: 3000}, stages: [{tasks: 5, memory: 2500, vcores: 1, duration: [136744ms, 176025ms, 160532ms]}, {tasks: 10, memory: 6144, vcores: 1, duration: [121371ms, 92037ms, 107820ms]}, {tasks: 10, memory: 700, vcores: 2, duration: [99608ms, 176862ms, 96914ms]}]}
    - {name: app14, at: 114998ms, queue: root.a.aa, user: ann, am: {memory: 1024}, stages: [{tasks: 40, memory: 2500, vcores: 2, duration: [42623ms, 55836ms, 50693ms]}]}
    - {name: app15, at: 19975ms, queue: root.b.bc.bcc, user: bo, am: {memory: 1536}, stages: [{tasks: 10, memory: 4096, vcores: 1, duration: [111215ms, 77455ms, 131226ms]}]}
    - {name: app16, at: 69585ms, queue: root.b.bb, user: bo, label: red, am: {memory: 3000}, stages: [{tasks: 10, memory: 1024, vcores: 1, duration: [35541ms, 47818ms, 37937ms]}]}
