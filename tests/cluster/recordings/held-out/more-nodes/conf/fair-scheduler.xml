<allocations>
  <queue name="etl">
    <weight>2</weight>
  </queue>
  <queue name="adhoc">
    <weight>1</weight>
  </queue>
  <queue name="ds">
    <weight>1</weight>
  </queue>
</allocations>
