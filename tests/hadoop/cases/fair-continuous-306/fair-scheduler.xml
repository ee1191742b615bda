<allocations>
  <queue name="root">
    <queue name="a">
      <weight>3</weight>
      <queue name="aa">
        <weight>3</weight>
        <maxRunningApps>4</maxRunningApps>
        <maxAMShare>0.3</maxAMShare>
      </queue>
      <queue name="ab">
        <maxResources>32768 mb, 24 vcores</maxResources>
        <maxAMShare>0.7</maxAMShare>
      </queue>
      <queue name="ac">
        <maxRunningApps>2</maxRunningApps>
        <schedulingPolicy>fair</schedulingPolicy>
      </queue>
    </queue>
    <queue name="b">
      <weight>3</weight>
      <maxRunningApps>4</maxRunningApps>
    </queue>
    <queue name="c">
      <weight>3</weight>
      <minResources>4096 mb, 2 vcores</minResources>
      <maxResources>32768 mb, 24 vcores</maxResources>
      <schedulingPolicy>fifo</schedulingPolicy>
    </queue>
  </queue>
  <defaultQueueSchedulingPolicy>drf</defaultQueueSchedulingPolicy>
  <queueMaxAMShareDefault>0.3</queueMaxAMShareDefault>
  <defaultFairSharePreemptionTimeout>20</defaultFairSharePreemptionTimeout>
  <defaultFairSharePreemptionThreshold>1</defaultFairSharePreemptionThreshold>
  <defaultMinSharePreemptionTimeout>10</defaultMinSharePreemptionTimeout>
</allocations>
