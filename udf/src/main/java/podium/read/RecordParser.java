package podium.read;

/** Turns the bytes of one record into typed values. */
public interface RecordParser {
  /** The values of the last record parsed. Always the same array of the same objects. */
  Value[] values();

  void parse(Frames record) throws BadValueException;
}
