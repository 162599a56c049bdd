package io.minisql.function.value;

import io.minisql.error.SqlError;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.type.Flavor;
import io.minisql.type.TypeKind;
import java.util.Arrays;

/**
 * A character or binary type's length, and how values are made to fit it.
 *
 * @param strict whether a value that is too long is an error, as in an assignment, or is cut
 */
public record TextRange(DataType type, boolean strict) {
  public Bytes fitText(Bytes text) {
    int limit = type.precision();
    if (!type.is(Flavor.FIXED)) {
      return limit == 0 || text.length() <= limit ? text : cut(text, Utf8.advance(text, 0, limit));
    }
    int end = text.length();
    while (end > 0 && text.at(end - 1) == ' ') {
      end--;
    }
    Bytes trimmed = text.slice(0, end);
    if (limit == 0) {
      return trimmed;
    }
    int missing = limit - Utf8.codePoints(trimmed);
    if (missing <= 0) {
      return cut(trimmed, Utf8.advance(trimmed, 0, limit));
    }
    byte[] padded = Utf8.allocate((long) end + missing);
    Arrays.fill(padded, Utf8.copy(trimmed, padded, 0), padded.length, (byte) ' ');
    return Bytes.of(padded);
  }

  public Bytes fitBinary(Bytes value) {
    int limit = type.precision();
    if (limit > 0 && value.length() >= limit) {
      return cut(value, limit);
    }
    return type.is(Flavor.FIXED) ? Bytes.of(Arrays.copyOf(value.toArray(), limit)) : value;
  }

  private Bytes cut(Bytes value, int end) {
    if (strict && end < value.length()) {
      throw SqlError.VALUE_TOO_LONG.with(
          type,
          type.is(TypeKind.BINARY)
              ? value.length() + " bytes"
              : Conversions.quoted(value.toString())
                  + " has "
                  + Utf8.codePoints(value)
                  + " characters");
    }
    return value.slice(0, end);
  }
}
