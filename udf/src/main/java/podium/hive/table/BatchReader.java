package podium.hive.table;

import java.io.IOException;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.FileSplit;
import podium.read.Projection;

/** Reads a split into vectorized batches. */
final class BatchReader extends InlineReader {
  private final Batches batches;

  BatchReader(FileSplit split, Projection rows, Batches batches) {
    super(split, rows);
    this.batches = batches;
  }

  @Override
  public Writable createValue() {
    return batches.create();
  }

  @Override
  public boolean next(NullWritable key, Writable value) throws IOException {
    return batches.fill((VectorizedRowBatch) value, rows, getPos());
  }
}
