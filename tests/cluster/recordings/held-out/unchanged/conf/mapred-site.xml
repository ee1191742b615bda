<configuration>
  <property><name>mapreduce.framework.name</name><value>yarn</value></property>
  <property><name>mapreduce.jobhistory.address</name><value></value></property>
  <property><name>yarn.app.mapreduce.am.staging-dir</name><value>/srv/run/staging</value></property>
  <property><name>mapreduce.jobhistory.intermediate-done-dir</name><value>/srv/run/history/mapreduce</value></property>
  <property><name>mapreduce.jobhistory.done-dir</name><value>/srv/run/history/mapreduce-done</value></property>
  <property><name>mapreduce.jobhistory.webapp.address</name><value>localhost:19888</value></property>
  <property><name>yarn.app.mapreduce.am.command-opts</name><value>-Xmx256m @/srv/run/hadoop.args</value></property>
  <property><name>mapreduce.map.java.opts</name><value>-Xmx128m @/srv/run/hadoop.args</value></property>
  <property><name>mapreduce.reduce.java.opts</name><value>-Xmx128m @/srv/run/hadoop.args</value></property>
  <property><name>yarn.app.mapreduce.am.resource.mb</name><value>1024</value></property>
  <property><name>mapreduce.map.memory.mb</name><value>3072</value></property>
  <property><name>mapreduce.reduce.memory.mb</name><value>3072</value></property>
  <property><name>mapreduce.task.io.sort.mb</name><value>1</value></property>
  <property><name>mapreduce.map.speculative</name><value>false</value></property>
  <property><name>mapreduce.reduce.speculative</name><value>false</value></property>
</configuration>
