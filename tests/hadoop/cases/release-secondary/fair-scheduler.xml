<allocations>
  <queue name="root">
    <maxChildResources>12288 mb, 8 vcores</maxChildResources>
    <aclAdministerApps>bo</aclAdministerApps>
    <queue name="a">
      <weight>2</weight>
      <maxResources>32768 mb, 24 vcores</maxResources>
      <aclSubmitApps>*</aclSubmitApps>
    </queue>
    <queue name="b">
      <minResources>4096 mb, 2 vcores</minResources>
      <maxChildResources>20%</maxChildResources>
      <aclSubmitApps>*</aclSubmitApps>
      <queue name="ba">
        <maxAMShare>0.7</maxAMShare>
        <aclSubmitApps>cy,di eng</aclSubmitApps>
      </queue>
      <queue name="bb">
        <weight>0.5</weight>
        <maxResources>32768 mb, 24 vcores</maxResources>
        <schedulingPolicy>fifo</schedulingPolicy>
        <maxContainerAllocation>6144 mb, 2 vcores</maxContainerAllocation>
        <aclSubmitApps>cy,di eng</aclSubmitApps>
      </queue>
      <queue name="bc">
        <weight>3</weight>
        <aclSubmitApps>cy,di eng</aclSubmitApps>
      </queue>
    </queue>
    <queue name="c">
      <weight>3</weight>
      <maxRunningApps>2</maxRunningApps>
      <maxContainerAllocation>6144 mb, 2 vcores</maxContainerAllocation>
      <aclSubmitApps>cy,di eng</aclSubmitApps>
    </queue>
  </queue>
  <queueMaxResourcesDefault>40960 mb, 30 vcores</queueMaxResourcesDefault>
  <queuePlacementPolicy>
    <rule name="secondaryGroupExistingQueue"/>
    <rule name="specified" create="false"/>
    <rule name="nestedUserQueue"><rule name="primaryGroup" create="false"/></rule>
    <rule name="nestedUserQueue"><rule name="primaryGroup"/></rule>
  </queuePlacementPolicy>
</allocations>
