package podium.cli.server;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.DelegateToFileSystem;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hive.ql.exec.mr.ExecDriver;
import org.apache.hadoop.util.ClassUtil;

/**
 * The local file system without two of Hadoop's habits: it forks a command for every permission and
 * link, some hundred times a query, and it keeps a hidden checksum beside every file.
 */
public final class PlainLocalFileSystem extends LocalFileSystem {
  public PlainLocalFileSystem() {
    super(new Raw());
    setWriteChecksum(false);
    setVerifyChecksum(false);
  }

  /** Hive finds a free name by renaming until it succeeds, so a file must never be replaced. */
  @Override
  public boolean rename(Path from, Path to) throws IOException {
    return !pathToFile(to).isFile() && super.rename(from, to);
  }

  /** The stock method reads the name as a path, and so fails on a colon. */
  @Override
  public Path getChecksumFile(Path file) {
    return new Path(file.getParent(), new Path(null, null, "./." + file.getName() + ".crc"));
  }

  /** The same behind {@code FileContext}, through which Tez gives each task its files. */
  static final class ForFileContext extends DelegateToFileSystem {
    ForFileContext(URI uri, Configuration conf) throws IOException, URISyntaxException {
      super(uri, new Raw(), conf, "file", false);
    }

    @Override
    public boolean isValidName(String name) {
      return true;
    }
  }

  private static final class Raw extends RawLocalFileSystem {
    /** For Tez, Hive spells the path as in a URL, where a space is %20. */
    private static final List<String> HIVE_JAR =
        List.of(
            ClassUtil.findContainingJar(ExecDriver.class),
            ExecDriver.class.getProtectionDomain().getCodeSource().getLocation().getPath());

    /**
     * Hive ships its jar of 83 MB to the tasks of every job, which here have it loaded already. As
     * an empty file it costs nothing to hash and to copy.
     */
    @Override
    public File pathToFile(Path path) {
      File file = super.pathToFile(path);
      return HIVE_JAR.contains(file.getPath()) ? new File("/dev/null") : file;
    }

    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
      String bits =
          permission.getUserAction().SYMBOL
              + permission.getGroupAction().SYMBOL
              + permission.getOtherAction().SYMBOL;
      Files.setPosixFilePermissions(
          pathToFile(path).toPath(), PosixFilePermissions.fromString(bits));
    }

    @Override
    public FileStatus getFileLinkStatus(Path path) throws IOException {
      return Files.isSymbolicLink(pathToFile(path).toPath())
          ? super.getFileLinkStatus(path)
          : getFileStatus(path);
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
      File file = pathToFile(path);
      if (!file.exists()) {
        throw new FileNotFoundException("File " + path + " does not exist");
      }
      PosixFileAttributes attributes =
          Files.readAttributes(file.toPath(), PosixFileAttributes.class);
      return new FileStatus(
          attributes.size(),
          attributes.isDirectory(),
          1,
          getDefaultBlockSize(path),
          attributes.lastModifiedTime().toMillis(),
          attributes.lastAccessTime().toMillis(),
          FsPermission.valueOf("-" + PosixFilePermissions.toString(attributes.permissions())),
          attributes.owner().getName(),
          attributes.group().getName(),
          makeQualified(new Path(file.getPath())));
    }
  }
}
