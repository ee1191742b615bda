<allocations>
  <queue name="etl">
    <weight>2</weight>
    <maxResources>16384 mb, 16 vcores</maxResources>
  </queue>
  <queue name="adhoc">
    <weight>1</weight>
  </queue>
  <queue name="ds">
    <weight>1</weight>
  </queue>
</allocations>
