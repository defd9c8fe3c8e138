package podium.read.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.JsonReadContext;
import com.fasterxml.jackson.core.json.UTF8StreamJsonParser;
import com.fasterxml.jackson.core.sym.ByteQuadsCanonicalizer;
import com.fasterxml.jackson.core.util.BufferRecycler;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetEncoder;
import org.jspecify.annotations.Nullable;
import podium.read.BadValueException;
import podium.read.Cell;
import podium.read.Excerpt;
import podium.read.Limits;
import podium.read.Lines;
import podium.read.Words;

/**
 * Jackson's strict parser, made to start afresh on each record. Its input ends where the record
 * does, so a bad line cannot swallow the next. It leans on protected fields, which is safe because
 * the jar carries its own Jackson.
 */
final class SpanParser extends UTF8StreamJsonParser {
  static final String ENDS_EARLY = "the record ends early";

  /** How values start, but for texts and numbers. */
  private static final String OTHER_STARTS = "[{tfn";

  private static final StreamReadConstraints LIMITS =
      StreamReadConstraints.builder()
          .maxNestingDepth(Limits.NESTING)
          .maxNumberLength(Limits.NUMBER_LENGTH)
          .maxNameLength(Limits.RECORD_BYTES)
          .maxStringLength(Limits.RECORD_BYTES)
          .build();

  private final EscapedText escapedText = new EscapedText();
  private final CharsetEncoder encoder = UTF_8.newEncoder();
  private final JsonReadContext root;

  /** A parser for {@link #reset}. */
  SpanParser() {
    this(null, new byte[0]);
  }

  /** A parser of a whole stream, for finding where its records lie. */
  SpanParser(InputStream stream) {
    this(stream, new byte[16 << 10]);
  }

  private SpanParser(@Nullable InputStream stream, byte[] buffer) {
    super(context(), 0, stream, null, names(), buffer, 0, 0, 0, false);
    root = _parsingContext;
  }

  private static IOContext context() {
    return new IOContext(
        LIMITS,
        StreamWriteConstraints.defaults(),
        ErrorReportConfiguration.defaults(),
        new BufferRecycler(),
        ContentReference.redacted(),
        false);
  }

  private static ByteQuadsCanonicalizer names() {
    return ByteQuadsCanonicalizer.createRoot()
        .makeChild(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES.getMask());
  }

  void reset(byte[] bytes, int start, int end) {
    if (_inputBuffer != bytes) {
      _inputBuffer = bytes;
    }
    _inputPtr = start;
    _inputEnd = end;
    if (_parsingContext != root) {
      _parsingContext = root;
    }
    _currToken = null;
    _tokenIncomplete = false;
    escapedText.forget();
  }

  /** Jackson closes itself at the end of its input; this parser lives on for the next record. */
  @Override
  public void close() {}

  /** Where the current value starts: an index into the record's array, or a stream's offset. */
  long valueStart() {
    return _tokenInputTotal - 1;
  }

  /** Passes over the rest of the current value, checking it, and tells where it ends. */
  long skipValue() throws IOException {
    if (_tokenIncomplete) {
      _skipString();
    } else {
      skipChildren();
    }
    return position();
  }

  long position() {
    return _currInputProcessed + _inputPtr;
  }

  /** Whether all that was loaded has been read. */
  boolean isAtEnd() {
    return _inputPtr >= _inputEnd;
  }

  void expectEnd() throws BadValueException {
    if (!Lines.isBlank(_inputBuffer, _inputPtr, _inputEnd)) {
      throw new BadValueException("text after the record");
    }
  }

  /** Reads the current value to its end, into a cell. */
  void capture(JsonToken token, Cell cell) throws IOException, BadValueException {
    if (token == JsonToken.VALUE_STRING) {
      int start = _inputPtr;
      int end = Words.plainStringEnd(_inputBuffer, start, _inputEnd);
      if (end < _inputEnd && _inputBuffer[end] == '"') {
        _tokenIncomplete = false;
        _inputPtr = end + 1;
        cell.set(Cell.Kind.TEXT, _inputBuffer, start, end);
      } else {
        unescape(cell);
      }
    } else {
      int start = (int) valueStart();
      cell.set(kindOf(token), _inputBuffer, start, (int) skipValue());
    }
  }

  /** The lead of the current value, which began at an index; null if it is too long to keep. */
  @Nullable Lead leadFrom(int start) {
    int end = (int) valueStart();
    return end - start > Lead.MAX_BYTES ? null : new Lead(_inputBuffer, start, end);
  }

  /** Whether that lead comes next, and after it a value that {@link #valueAfter} takes. */
  boolean isNext(Lead lead) {
    int start = _inputPtr + lead.length;
    if (start >= _inputEnd
        || _inputPtr > _inputBuffer.length - Long.BYTES
        || !lead.isAt(_inputBuffer, _inputPtr)) {
      return false;
    }
    byte first = _inputBuffer[start];
    return first == '"' || isDigit(first) || OTHER_STARTS.indexOf(first) >= 0;
  }

  /** Passes a lead that {@link #isNext}, to where {@link #nextToken} would be after its key. */
  JsonToken valueAfter(Lead lead) throws IOException {
    _parsingContext.expectComma();
    _inputPtr += lead.length + 1;
    _tokenInputTotal = _inputPtr;
    byte first = _inputBuffer[_inputPtr - 1];
    _tokenIncomplete = first == '"';
    if (_tokenIncomplete) {
      _currToken = JsonToken.VALUE_STRING;
    } else {
      _currToken = isDigit(first) ? _parseUnsignedNumber(first) : otherValue(first);
    }
    return _currToken;
  }

  private JsonToken otherValue(byte first) throws IOException {
    switch (first) {
      case '[':
        createChildArrayContext(0, 0);
        return JsonToken.START_ARRAY;
      case '{':
        createChildObjectContext(0, 0);
        return JsonToken.START_OBJECT;
      case 't':
        _matchTrue();
        return JsonToken.VALUE_TRUE;
      case 'f':
        _matchFalse();
        return JsonToken.VALUE_FALSE;
      default:
        _matchNull();
        return JsonToken.VALUE_NULL;
    }
  }

  private static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }

  /** Makes a cell of the object that started at an index and has just been read. */
  void captureRead(int start, Cell cell) {
    cell.set(Cell.Kind.OBJECT, _inputBuffer, start, _inputPtr);
  }

  private void unescape(Cell cell) throws IOException, BadValueException {
    CharBuffer text = CharBuffer.wrap(getTextCharacters(), getTextOffset(), getTextLength());
    try {
      ByteBuffer encoded = encoder.encode(text);
      cell.set(
          Cell.Kind.TEXT,
          encoded.array(),
          encoded.arrayOffset(),
          encoded.arrayOffset() + encoded.limit());
    } catch (CharacterCodingException e) {
      throw new BadValueException(Excerpt.of(cell.name) + " holds half of a surrogate pair");
    }
  }

  private static Cell.Kind kindOf(JsonToken token) {
    switch (token) {
      case START_OBJECT:
        return Cell.Kind.OBJECT;
      case START_ARRAY:
        return Cell.Kind.ARRAY;
      case VALUE_NULL:
        return Cell.Kind.NULL;
      case VALUE_TRUE:
      case VALUE_FALSE:
        return Cell.Kind.BOOLEAN;
      default:
        return Cell.Kind.NUMBER;
    }
  }

  /** Long texts that nobody reads are most of a review: pass over them a word at a time. */
  @Override
  protected void _skipString() throws IOException {
    while (true) {
      _inputPtr = Words.plainStringEnd(_inputBuffer, _inputPtr, _inputEnd);
      if (_inputPtr == _inputEnd) {
        _loadMoreGuaranteed();
      } else if (_inputBuffer[_inputPtr] == '\\') {
        skipEscapes();
      } else if (_inputBuffer[_inputPtr] == '"') {
        _inputPtr++;
        _tokenIncomplete = false;
        return;
      } else {
        super._skipString();
        return;
      }
    }
  }

  private void skipEscapes() throws IOException {
    int backslash = _inputPtr;
    if (_inputStream == null) {
      _inputPtr = escapedText.pass(_inputBuffer, backslash, _inputEnd);
    }
    if (_inputPtr == backslash) {
      _inputPtr++;
      _decodeEscaped();
    }
  }

  @Override
  protected void _reportInvalidEOF(String message, JsonToken token) throws JsonParseException {
    throw new SyntaxException(ENDS_EARLY);
  }

  @Override
  protected void _reportUnexpectedChar(int character, String comment) throws JsonParseException {
    String shown = character < 0x7F ? "'" + Excerpt.of("" + (char) character) + "'" : "character";
    throw new SyntaxException(character < 0 ? ENDS_EARLY : "not valid JSON: unexpected " + shown);
  }

  @Override
  protected void _reportInvalidToken(String matched, String expected) throws IOException {
    throw new SyntaxException("not valid JSON: a word without quotes");
  }

  /** Why parsing failed, in one line that holds none of the record. */
  static String causeOf(JsonProcessingException failure) {
    String message = failure.getOriginalMessage();
    if (failure instanceof SyntaxException) {
      return message;
    }
    if (failure instanceof StreamConstraintsException) {
      if (message.contains("nesting")) {
        return Limits.NESTED_TOO_DEEPLY;
      }
      return message.startsWith("Number") ? Limits.NUMBER_TOO_LONG : Limits.RECORD_TOO_LONG;
    }
    return message.startsWith("Unexpected end-of-input")
        ? ENDS_EARLY
        : "not valid JSON: " + Excerpt.of(message.replaceFirst("(?s)(: | \\().*", ""));
  }

  /** The same for bytes in memory, where nothing else can fail. */
  static BadValueException bad(IOException failure) {
    return new BadValueException(
        failure instanceof JsonProcessingException
            ? causeOf((JsonProcessingException) failure)
            : "not valid JSON");
  }

  /** Without a stack trace, so that skipping bad lines stays cheap. */
  private static final class SyntaxException extends JsonParseException {
    SyntaxException(String message) {
      super(message);
    }

    @Override
    public synchronized Throwable fillInStackTrace() {
      return this;
    }
  }
}
