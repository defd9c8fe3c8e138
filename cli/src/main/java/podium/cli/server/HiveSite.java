package podium.cli.server;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.conf.MetastoreConf;
import podium.hive.window.Accelerator;

/** The embedded server's {@code hive-site.xml}. */
final class HiveSite {
  /** A client that changed one of these could run two tasks at once, and lose rows. */
  private static final String FIXED =
      String.join(
          ",",
          "tez.am.inline.task.execution.max-tasks",
          "mapreduce.local.map.tasks.maximum",
          "mapreduce.local.reduce.tasks.maximum",
          "hive.exec.parallel",
          "hive.query.lifetime.hooks");

  private HiveSite() {}

  /** Writes the file and makes it this JVM's, since Hive reads it afresh in many places. */
  static HiveConf install(Path warehouse, Path scratch, String metastoreUrl) throws IOException {
    Configuration.addDefaultResource("podium/cli/server/hadoop-defaults.xml");
    Configuration site = new Configuration(false);
    Properties settings = new Properties();
    try (InputStream in = HiveSite.class.getResourceAsStream("hive.properties")) {
      settings.load(in);
    }
    settings.stringPropertyNames().forEach(name -> site.set(name, settings.getProperty(name)));

    site.set("javax.jdo.option.ConnectionURL", metastoreUrl);
    site.set("hive.metastore.warehouse.dir", "file:" + warehouse);
    site.set("hive.exec.scratchdir", "file:" + scratch.resolve("hive"));
    site.set("hive.exec.local.scratchdir", scratch.resolve("local").toString());
    site.set("hive.downloaded.resources.dir", scratch + "/resources/${hive.session.id}");
    site.set("hive.querylog.location", scratch.resolve("history").toString());
    site.set("hive.user.install.directory", "file:" + scratch.resolve("install"));
    site.set("tez.staging-dir", scratch.resolve("tez").toString());
    // By default Tez links each task's files into the working folder, which may be read-only.
    site.set("tez.local.cache.root.folder", scratch.toString());
    site.set("hadoop.tmp.dir", scratch.resolve("hadoop").toString());
    site.set("mapreduce.jobtracker.staging.root.dir", scratch.resolve("staging").toString());
    int cores = Runtime.getRuntime().availableProcessors();
    site.setInt("podium.read.threads", cores > 1 ? cores : 0);
    site.set("fs.file.impl", PlainLocalFileSystem.class.getName());

    site.set("hive.server2.custom.authentication.class", PasswordCheck.class.getName());
    site.set(
        "hive.query.lifetime.hooks",
        PodiumFunctions.class.getName() + "," + OneJobAtATime.class.getName());
    site.set("hive.exec.failure.hooks", MapReduceCause.class.getName());
    site.set("hive.semantic.analyzer.hook", Accelerator.class.getName());
    HiveConf.ConfVars restricted = HiveConf.ConfVars.HIVE_CONF_RESTRICTED_LIST;
    site.set(restricted.varname, restricted.getDefaultValue() + "," + FIXED);

    Path file = scratch.resolve("hive-site.xml");
    try (OutputStream out = Files.newOutputStream(file)) {
      site.writeXml(out);
    }
    HiveConf.setHiveSiteLocation(file.toUri().toURL());
    MetastoreConf.setHiveSiteLocation(file.toUri().toURL());
    return new HiveConf();
  }
}
