<configuration>
  <property><name>tez.ignore.lib.uris</name><value>true</value></property>
  <property><name>tez.staging-dir</name><value>/srv/run/staging/tez</value></property>
  <property><name>tez.am.launch.cluster-default.cmd-opts</name><value>-server</value></property>
  <property><name>tez.task.launch.cluster-default.cmd-opts</name><value>-server</value></property>
  <property><name>tez.am.launch.cmd-opts</name><value>-Xmx256m @/srv/run/tez.args</value></property>
  <property><name>tez.task.launch.cmd-opts</name><value>-Xmx128m @/srv/run/tez.args</value></property>
  <property><name>tez.java.opts.checker.enabled</name><value>false</value></property>
  <property><name>tez.task.resource.memory.mb</name><value>3072</value></property>
  <property><name>tez.runtime.io.sort.mb</name><value>4</value></property>
  <property><name>tez.am.tez-ui.webservice.enable</name><value>false</value></property>
  <property><name>tez.history.logging.service.class</name><value>org.apache.tez.dag.history.logging.impl.SimpleHistoryLoggingService</value></property>
  <property><name>tez.simple.history.logging.dir</name><value>/srv/run/history/tez</value></property>
</configuration>
