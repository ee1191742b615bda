<?xml version="1.0" encoding="UTF-8"?>
<!-- Rebuilt by `queuecast collect` from the scheduler's page. It lacks settings, so never give it to a cluster. -->
<allocations>
  <queue name="root">
    <queue name="adhoc"/>
    <queue name="ds"/>
    <queue name="etl">
      <weight>2</weight>
    </queue>
  </queue>
  <defaultQueueSchedulingPolicy>fair</defaultQueueSchedulingPolicy>
</allocations>
