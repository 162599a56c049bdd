package io.minisql.function.scalar;

import io.minisql.error.SqlError;
import io.minisql.function.Prepared;
import io.minisql.function.value.Conversions;
import io.minisql.type.Bytes;
import java.time.DateTimeException;
import java.time.ZoneId;

/** A time zone by its name or offset. */
@Prepared
public record Zone(ZoneId id) {
  public static Zone prepare(Bytes name) {
    try {
      return new Zone(
          ZoneId.of(
              name.toString().trim().replaceFirst("^([+-])(\\d:)", "$10$2"), ZoneId.SHORT_IDS));
    } catch (DateTimeException e) {
      throw SqlError.INVALID_ARGUMENT.with(
          "a time zone", "there is none named " + Conversions.quoted(name.toString()));
    }
  }
}
