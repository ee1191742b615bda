hadoop: 3.3.6
cluster:
  nodes:
    - {count: 6, memory: 8192, vcores: 16}
    - {name: big, count: 3, memory: 20000, vcores: 24}
    - {name: red, count: 4, memory: 16384, vcores: 12, label: red}
    - {name: blue, count: 3, memory: 16384, vcores: 12, label: blue}
  labels: {red: {exclusive: false}, blue: {exclusive: true}}
site:
  yarn.cluster.max-application-priority: 5
  yarn.resourcemanager.scheduler.monitor.enable: true
  yarn.resourcemanager.monitor.capacity.preemption.total_preemption_per_round: 0.25
  yarn.resourcemanager.monitor.capacity.preemption.max_wait_before_kill: 2000
  yarn.resourcemanager.monitor.capacity.preemption.intra-queue-preemption.enabled: false
  yarn.resourcemanager.monitor.capacity.preemption.intra-queue-preemption.preemption-order-policy: priority_first
  yarn.scheduler.maximum-allocation-mb: 16384
  yarn.resourcemanager.monitor.capacity.preemption.additional_res_balance_based_on_reserved_containers: true
  yarn.resourcemanager.monitor.capacity.preemption.preemption-to-balance-queue-after-satisfied.enabled: true
  yarn.resourcemanager.monitor.capacity.preemption.preemption-to-balance-queue-after-satisfied.max-wait-before-kill: 20000
  yarn.resourcemanager.monitor.capacity.preemption.monitoring_interval: 5000
  yarn.resourcemanager.monitor.capacity.preemption.intra-queue-preemption.conservative-drf: false
  yarn.resourcemanager.monitor.capacity.preemption.intra-queue-preemption.minimum-threshold: 0.1
timing: {container-start: 1500ms}
queues: capacity-scheduler.xml
until: 12m
workload:
  apps:
    - {name: app1, at: 38407ms, queue: root.a.ab, user: ann, am: {memory: 3000}, stages: [{tasks: 5, memory: 700, vcores: 1, duration: [179814ms, 104414ms, 86737ms]}, {tasks: 2, memory: 2500, vcores: 1, parallel: 6, duration: [47387ms, 52007ms, 51835ms]}, {tasks: 10, memory: 700, vcores: 1, duration: [46984ms, 53902ms, 30764ms]}]}
    - {name: app2, at: 181594ms, queue: root.c.cc, user: ed, am: {memory: 1024}, stages: [{tasks: 10, memory: 2048, vcores: 1, duration: [83151ms, 103243ms, 90858ms]}, {tasks: 5, memory: 1024, vcores: 1, duration: [143422ms, 124175ms, 106634ms]}]}
    - {name: app3, at: 93277ms, queue: root.c.cb, user: bo, priority: 1, am: {memory: 1536}, stages: [{tasks: 5, memory: 2048, vcores: 1, duration: [105247ms, 129627ms, 136768ms]}, {tasks: 10, memory: 4096, vcores: 1, duration: [159797ms, 80152ms, 120026ms]}, {tasks: 40, memory: 2048, vcores: 1, duration: [59176ms, 59757ms, 32910ms]}]}
    - {name: app4, at: 100255ms, queue: root.c.cc, user: di, priority: 3, am: {memory: 1536}, stages: [{tasks: 40, memory: 6144, vcores: 1, parallel: 6, duration: [117253ms, 135885ms, 101958ms]}]}
    - {name: app5, at: 250906ms, queue: root.c.cb, user: ed, am: {memory: 1536}, stages: [{tasks: 10, memory: 2500, vcores: 4, duration: [99866ms, 144841ms, 176367ms]}, {tasks: 40, memory: 6144, vcores: 1, duration: [174985ms, 100166ms, 97885ms]}, {tasks: 0, duration: 24s}]}
    - {name: app6, at: 185848ms, queue: root.c.ca, user: ann, label: blue, am: {memory: 3000}, stages: [{tasks: 40, memory: 4096, vcores: 4, duration: [80685ms, 129127ms, 103348ms]}]}
    - {name: app7, at: 107474ms, queue: root.a.ab, user: ed, priority: 1, label: red, am: {memory: 1536}, stages: [{tasks: 10, memory: 700, vcores: 2, duration: [108002ms, 102328ms, 149080ms]}, {tasks: 10, memory: 2500, vcores: 1, duration: [87903ms, 164122ms, 120907ms]}]}
    - {name: app8, at: 213684ms, queue: root.c.ca, user: ann, am: {memory: 1536}, stages: [{tasks: 10, memory: 1024, vcores: 4, duration: [137295ms, 87283ms, 168084ms]}, {tasks: 2, memory: 4096, vcores: 4, duration: [121364ms, 75941ms, 62000ms]}, {tasks: 40, memory: 8192, vcores: 4, duration: [65712ms, 93415ms, 128197ms]}]}
    - {name: app9, at: 276084ms, queue: root.c.cb, user: bo, priority: 1, label: blue, am: {memory: 3000}, stages: [{tasks: 20, memory: 1024, vcores: 4, duration: [77964ms, 108870ms, 134550ms]}]}
    - {name: app10, at: 164064ms, queue: root.c.ca, user: ed, am: {memory: 1024}, stages: [{tasks: 0, duration: 8s}]}
    - {name: app11, at: 352341ms, queue: root.c.cb, user: cy, priority: 5, am: {memory: 1024}, stages: [{tasks: 5, memory: 8192, vcores: 2, duration: [83442ms, 128501ms, 158097ms]}]}
    - {name: app12, at: 214440ms, queue: root.c.cc, user: di, am: {memory: 3000}, stages: [{tasks: 20, memory: 1024, vcores: 1, duration: [37784ms, 21778ms, 39604ms]}]}
    - {name: app13, at: 43150ms, queue: root.c.cc, user: ann, priority: 1, am: {memory: 1024}, stages: [{tasks: 40, memory: 4096, vcores: 1, duration: [60067ms, 81484ms, 140941ms]}]}
    - {name: app14, at: 272560ms, queue: root.c.cb, user: ed, label: blue, am: {memory: 1536}, stages: [{tasks: 2, memory: 700, vcores: 1, duration: [131031ms, 143124ms, 77464ms]}]}
    - {name: app15, at: 294993ms, queue: root.c.cc, user: di, am: {memory: 1536}, stages: [{tasks: 10, memory: 8192, vcores: 4, parallel: 2, duration: [92995ms, 73661ms, 87605ms]}, {tasks: 10, memory: 8192, vcores: 2, duration: [27875ms, 45812ms, 35360ms]}]}
    - {name: app16, at: 269105ms, queue: root.c.cb, user: di, am: {memory: 1024}, stages: [{tasks: 2, memory: 2500, vcores: 1, parallel: 2, duration: [28819ms, 26504ms, 27367ms]}]}
    - {name: app17, at: 155946ms, queue: root.c.cc, user: ed, priority: 5, am: {memory: 3000}, stages: [{tasks: 0, duration: 26s}, {tasks: 40, memory: 700, vcores: 1, duration: [106488ms, 155915ms, 110681ms]}, {tasks: 5, memory: 4096, vcores: 2, duration: [43123ms, 58275ms, 42684ms]}]}
    - {name: app18, at: 229729ms, queue: root.a.aa, user: cy, priority: 5, am: {memory: 1024}, stages: [{tasks: 10, memory: 4096, vcores: 2, duration: [121305ms, 60474ms, 97591ms]}]}
    - {name: app19, at: 58513ms, queue: root.a.aa, user: bo, am: {memory: 1536}, stages: [{tasks: 5, memory: 700, vcores: 4, duration: [69447ms, 98648ms, 71992ms]}, {tasks: 2, memory: 700, vcores: 2, duration: [134677ms, 94373ms, 128078ms]}]}
    - {name: app20, at: 274253ms, queue: root.c.cc, user: bo, priority: 5, am: {memory: 1024}, stages: [{tasks: 20, memory: 8192, vcores: 4, parallel: 6, duration: [63307ms, 144501ms, 109422ms]}]}
    - {name: app21, at: 20724ms, queue: root.a.ab, user: ed, priority: 3, label: red, am: {memory: 1536}, stages: [{tasks: 40, memory: 1024, vcores: 2, duration: [28243ms, 30132ms, 22432ms]}, {tasks: 20, memory: 1024, vcores: 1, duration: [157614ms, 145940ms, 115485ms]}, {tasks: 40, memory: 2500, vcores: 1, duration: [47540ms, 55988ms, 24822ms]}]}
    - {name: app22, at: 37549ms, queue: root.a.aa, user: ann, priority: 3, label: red, am: {memory: 3000}, stages: [{tasks: 2, memory: 2048, vcores: 1, duration: [91404ms, 113801ms, 69252ms]}, {tasks: 40, memory: 700, vcores: 1, duration: [51409ms, 56679ms, 24542ms]}]}
    - {name: app23, at: 399280ms, queue: root.a.ab, user: cy, priority: 1, label: red, am: {memory: 1024}, stages: [{tasks: 10, memory: 4096, vcores: 2, duration: [34672ms, 33109ms, 48268ms]}, {tasks: 40, memory: 2048, vcores: 2, duration: [40486ms, 48854ms, 45072ms]}, {tasks: 40, memory: 1024, vcores: 2, duration: [28949ms, 51195ms, 30872ms]}]}
    - {name: app24, at: 112552ms, queue: root.a.aa, user: cy, priority: 3, label: blue, am: {memory: 1536}, stages: [{tasks: 5, memory: 1024, vcores: 4, duration: [48237ms, 34271ms, 29971ms]}, {tasks: 40, memory: 700, vcores: 2, duration: [43115ms, 49403ms, 26041ms]}, {tasks: 20, memory: 700, vcores: 1, duration: [49652ms, 25284ms, 35451ms]}]}
    - {name: app25, at: 348200ms, queue: root.c.cb, user: cy, priority: 3, am: {memory: 1536}, stages: [{tasks: 10, memory: 700, vcores: 1, duration: [32029ms, 21804ms, 35383ms]}]}
    - {name: app26, at: 281407ms, queue: root.c.cb, user: bo, label: blue, am: {memory: 3000}, stages: [{tasks: 2, memory: 6144, vcores: 1, duration: [90956ms, 179612ms, 102801ms]}]}
    - {name: app27, at: 59232ms, queue: root.b, user: ed, priority: 5, am: {memory: 1536}, stages: [{tasks: 2, memory: 1024, vcores: 1, duration: [114408ms, 65719ms, 115178ms]}]}
    - {name: app28, at: 108639ms, queue: root.a.aa, user: ann, priority: 5, label: blue, am: {memory: 1024}, stages: [{tasks: 40, memory: 4096, vcores: 1, duration: [30921ms, 29969ms, 49122ms]}]}
    - {name: app29, at: 340701ms, queue: root.b, user: di, priority: 5, am: {memory: 1024}, stages: [{tasks: 2, memory: 6144, vcores: 2, duration: [24946ms, 42007ms, 37194ms]}, {tasks: 10, memory: 1024, vcores: 4, duration: [159363ms, 77812ms, 92646ms]}, {tasks: 20, memory: 2048, vcores: 1, duration: [96414ms, 146501ms, 106913ms]}]}
    - {name: app30, at: 300208ms, queue: root.b, user: ed, am: {memory: 1024}, stages: [{tasks: 20, memory: 2500, vcores: 1, duration: [109081ms, 127845ms, 141994ms]}, {tasks: 10, memory: 2500, vcores: 2, duration: [40706ms, 35166ms, 22131ms]}, {tasks: 20, memory: 1024, vcores: 2, duration: [40703ms, 42306ms, 50443ms]}]}
    - {name: app31, at: 119738ms, queue: root.c.cb, user: di, am: {memory: 1024}, stages: [{tasks: 20, memory: 4096, vcores: 1, duration: [85170ms, 158193ms, 137857ms]}, {tasks: 20, memory: 1024, vcores: 4, duration: [35405ms, 51519ms, 52374ms]}]}
    - {name: app32, at: 144135ms, queue: root.a.aa, user: bo, priority: 3, label: red, am: {memory: 1024}, stages: [{tasks: 2, memory: 700, vcores: 1, duration: [50736ms, 33244ms, 24156ms]}]}
