package podium.hive.table;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileSplit;
import podium.read.Projection;

/** Reads a split a row at a time. */
final class RowReader extends InlineReader {
  RowReader(FileSplit split, Projection rows) {
    super(split, rows);
  }

  @Override
  public Writable createValue() {
    return new ParsedRow();
  }

  @Override
  public boolean next(NullWritable key, Writable value) throws IOException {
    ((ParsedRow) value).values = rows.row();
    return rows.next();
  }
}
