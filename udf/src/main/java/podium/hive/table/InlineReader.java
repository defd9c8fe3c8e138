package podium.hive.table;

import java.io.IOException;
import org.apache.hadoop.mapred.FileSplit;
import podium.read.Projection;

/** Parses a split in the task's own thread. */
abstract class InlineReader extends SplitReader {
  final Projection rows;

  InlineReader(FileSplit split, Projection rows) {
    super(split);
    this.rows = rows;
  }

  @Override
  final long offset() {
    return rows.offset();
  }

  @Override
  public final void close() throws IOException {
    rows.close();
  }
}
