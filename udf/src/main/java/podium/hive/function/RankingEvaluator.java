package podium.hive.function;

import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BinaryObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.BytesWritable;
import org.jspecify.annotations.Nullable;
import podium.hive.types.KeyColumn;
import podium.hive.types.RowCodec;
import podium.rank.BestRows;
import podium.rank.Key;
import podium.rank.RankedRows;
import podium.rank.Ranking;
import podium.rank.Ties;

/**
 * Evaluates {@code top_n} and {@code sorted_list} in all four modes. A partial result is one
 * binary: N in four bytes, and then {@link BestRows#toBytes()}.
 */
@SuppressWarnings("deprecation") // Hive deprecates AggregationBuffer, and still requires it here.
public final class RankingEvaluator extends GenericUDAFEvaluator implements Serializable {
  private static final long serialVersionUID = 1L;

  public final RankingCall call;
  private transient @Nullable Running running;

  RankingEvaluator(RankingCall call) {
    this.call = call;
  }

  @Override
  public ObjectInspector init(Mode mode, ObjectInspector[] arguments) throws HiveException {
    super.init(mode, arguments);
    running = new Running(call, arguments, mode == Mode.PARTIAL1 || mode == Mode.COMPLETE);
    return mode == Mode.PARTIAL1 || mode == Mode.PARTIAL2
        ? PrimitiveObjectInspectorFactory.writableBinaryObjectInspector
        : ObjectInspectorFactory.getStandardListObjectInspector(running.result);
  }

  @Override
  public AggregationBuffer getNewAggregationBuffer() {
    return new Group(running());
  }

  @Override
  public void reset(AggregationBuffer buffer) {
    ((Group) buffer).clear();
  }

  @Override
  public void iterate(AggregationBuffer buffer, @Nullable Object[] arguments) throws HiveException {
    running().offer(arguments, (Group) buffer);
  }

  @Override
  public Object terminatePartial(AggregationBuffer buffer) {
    byte[] rows = ((Group) buffer).rows.toBytes();
    return new BytesWritable(
        ByteBuffer.allocate(Integer.BYTES + rows.length).putInt(call.limit).put(rows).array());
  }

  @Override
  public void merge(AggregationBuffer buffer, @Nullable Object partial) throws HiveException {
    if (partial == null) {
      return;
    }
    BytesWritable bytes =
        ((BinaryObjectInspector) running().arguments[0]).getPrimitiveWritableObject(partial);
    int limit = ByteBuffer.wrap(bytes.getBytes()).getInt();
    if (limit < call.limit) {
      throw new HiveException("a partial top " + limit + " cannot give a top " + call.limit);
    }
    ((Group) buffer).rows.merge(bytes.getBytes(), Integer.BYTES, bytes.getLength() - Integer.BYTES);
  }

  @Override
  public Object terminate(AggregationBuffer buffer) {
    return running().values(((Group) buffer).rows.ranked());
  }

  private Running running() {
    return Objects.requireNonNull(running, "init comes first");
  }

  /** One group's rows. */
  @AggregationType(estimable = true)
  static final class Group extends AbstractAggregationBuffer {
    private final Running owner;
    private BestRows rows;

    /** The start of the bar, which turns most rows away without a cache miss on those held. */
    private long barFirst = Long.MAX_VALUE;

    private long barSecond = Long.MAX_VALUE;

    private Group(Running owner) {
      this.owner = owner;
      rows = new BestRows(owner.ranking);
    }

    private void clear() {
      rows = new BestRows(owner.ranking);
      copyBar();
    }

    private void copyBar() {
      barFirst = rows.barWord(0);
      barSecond = rows.barWord(1);
    }

    /** Hive asks while a group is new, and so must hear the size that it will grow to. */
    @Override
    public int estimate() {
      return owner.report(rows);
    }
  }

  /** What an evaluator needs once it knows its input. */
  private static final class Running {
    final ObjectInspector[] arguments;
    final ObjectInspector result;
    final Ranking ranking;
    private final int valuePosition;
    private final int[] keyPositions;
    private final KeyColumn[] keys;
    private final RowCodec codec;
    private final Key key = new Key();
    private final @Nullable Object[] value = new Object[1];
    private long unreported = Integer.MAX_VALUE / 2;

    Running(RankingCall call, ObjectInspector[] arguments, boolean takesRows) {
      this.arguments = arguments;
      result = TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(call.valueType);
      ranking = new Ranking(call.limit, Ties.ROW_NUMBER);
      valuePosition = call.valuePosition;
      keyPositions = call.keyPositions.stream().mapToInt(Integer::intValue).toArray();
      keys = new KeyColumn[takesRows ? keyPositions.length : 0];
      for (int k = 0; k < keys.length; k++) {
        keys[k] =
            new KeyColumn(
                (PrimitiveObjectInspector) arguments[keyPositions[k]], call.orders.get(k));
      }
      codec =
          new RowCodec(Collections.singletonList(takesRows ? arguments[valuePosition] : result));
    }

    void offer(@Nullable Object[] row, Group group) throws HiveException {
      key.clear();
      int lastOfLead = Math.min(keys.length, Key.LEAD_COLUMNS) - 1;
      for (int k = 0; k < keys.length; k++) {
        keys[k].add(row[keyPositions[k]], key);
        if (k == lastOfLead && BestRows.behind(key, group.barFirst, group.barSecond)) {
          return;
        }
      }
      value[0] = row[valuePosition];
      if (group.rows.offer(key, out -> codec.write(value, out))) {
        group.copyBar();
      }
    }

    /**
     * Hive adds all estimates up in an int, on every row while it has a round number of groups. If
     * that overflowed, it would stop aggregating. It also watches the heap itself.
     */
    int report(BestRows rows) {
      long reported = unreported == 0 ? 0 : Math.min(rows.fullSizeInBytes(), unreported);
      unreported -= reported;
      return (int) reported;
    }

    List<@Nullable Object> values(RankedRows rows) {
      List<@Nullable Object> values = new ArrayList<>();
      while (rows.next()) {
        codec.read(rows.payload(), value);
        values.add(RowCodec.copy(value[0], result));
      }
      return values;
    }
  }
}
