<allocations>
  <queue name="root">
    <queue name="a">
      <weight>5</weight>
      <schedulingPolicy>fair</schedulingPolicy>
    </queue>
    <queue name="b">
      <weight>5</weight>
      <minResources>4096 mb, 2 vcores</minResources>
      <queue name="ba">
        <weight>0.5</weight>
        <minResources>16384 mb, 8 vcores</minResources>
        <allowPreemptionFrom>false</allowPreemptionFrom>
      </queue>
      <queue name="bb">
        <weight>2</weight>
        <maxResources>32768 mb, 24 vcores</maxResources>
      </queue>
    </queue>
    <queue name="c">
      <weight>2</weight>
      <maxRunningApps>2</maxRunningApps>
    </queue>
  </queue>
  <userMaxAppsDefault>4</userMaxAppsDefault>
  <defaultFairSharePreemptionTimeout>5</defaultFairSharePreemptionTimeout>
  <defaultFairSharePreemptionThreshold>1</defaultFairSharePreemptionThreshold>
</allocations>
