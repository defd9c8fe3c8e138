<?xml version="1.0"?>
<!-- For what Tez reads from a new Configuration, where hive-site.xml does not reach. -->
<configuration>
  <property>
    <name>fs.AbstractFileSystem.file.impl</name>
    <value>podium.cli.server.PlainLocalFileSystem$ForFileContext</value>
  </property>
</configuration>
