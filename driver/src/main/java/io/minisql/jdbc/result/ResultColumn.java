package io.minisql.jdbc.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.minisql.error.MiniSqlException;
import io.minisql.function.value.Conversions;
import io.minisql.jdbc.support.SqlExceptions;
import io.minisql.type.DataType;
import io.minisql.type.Flavor;
import io.minisql.type.TypeKind;
import io.minisql.type.Values;
import io.minisql.vector.BytesVector;
import io.minisql.vector.DictionaryVector;
import io.minisql.vector.DoubleVector;
import io.minisql.vector.LongVector;
import io.minisql.vector.Selection;
import io.minisql.vector.Vector;
import java.math.BigDecimal;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One column of a result, bound to a batch at a time. Binding looks at the vector's class and
 * width, and leaves plain arrays, so that reading a cell makes no virtual call and no box.
 *
 * <p>An {@code index} counts the batch's selected rows, and a {@code row} is a position in its
 * vectors. The getters are for cells that are not NULL.
 */
final class ResultColumn {
  private static final Vector NO_ROWS = LongVector.of();
  private static final long[] NO_LONGS = {};
  private static final byte[] NO_TEXT = {};
  private static final int[] NO_OFFSETS = {};

  private final DataType type;
  private final TypeKind kind;
  private final boolean integer;
  private final ZoneId zone;
  // Made on first use, since a lookup by key makes a new column for a single value.
  private @Nullable Converter converter;
  private @Nullable DictionaryStrings dictionaryStrings;
  private @Nullable Object onlyValue;

  private Vector vector = NO_ROWS;
  private boolean @Nullable [] nulls;
  // By index: the values of a LongVector, or the codes of a DictionaryVector.
  private long[] longs = NO_LONGS;
  private boolean holdsLongs;
  private double @Nullable [] doubles;
  // The text of a BytesVector, or of a DictionaryVector's dictionary.
  private byte[] text = NO_TEXT;
  private int[] offsets = NO_OFFSETS;
  private boolean coded;
  private @Nullable String @Nullable [] strings;

  ResultColumn(DataType type, ZoneId zone) {
    this.type = type;
    this.kind = type.kind();
    this.integer = type.isInteger();
    this.zone = zone;
  }

  /** Binds one boxed value, as the only row. */
  void bindValue(@Nullable Object value) {
    onlyValue = value;
    if (value == null) {
      nulls = new boolean[] {true};
    } else if (value instanceof Long || value instanceof Boolean) {
      longs = new long[] {Values.toLong(value)};
    } else if (value instanceof Double number) {
      doubles = new double[] {number};
    }
  }

  void bind(Vector values, Selection rows) {
    vector = values;
    nulls = values.nulls();
    holdsLongs = values instanceof LongVector;
    coded = values instanceof DictionaryVector;
    doubles = values instanceof DoubleVector numbers ? numbers.array() : null;
    strings = null;
    if (values instanceof LongVector integers) {
      widen(integers, rows);
    } else if (values instanceof BytesVector plain) {
      bindText(plain);
    } else if (values instanceof DictionaryVector codes) {
      widen(codes.codes(), rows);
      bindText(codes.dictionary());
      dictionaryStrings = dictionaryStrings == null ? new DictionaryStrings() : dictionaryStrings;
      strings = dictionaryStrings.slotsFor(codes.dictionary(), rows.count());
    }
  }

  private void widen(LongVector integers, Selection rows) {
    if (longs.length < rows.count()) {
      longs = new long[rows.count()];
    }
    integers.read(rows, longs);
  }

  private void bindText(BytesVector entries) {
    text = entries.data();
    offsets = entries.offsets();
  }

  boolean isNull(int row) {
    return nulls != null && nulls[row];
  }

  boolean getBoolean(int index, int row) throws SQLException {
    return kind == TypeKind.BOOLEAN || integer ? longs[index] != 0 : get(row, Boolean.class);
  }

  // In these, a value that does not fit takes the slow way, which raises the error.

  byte getByte(int index, int row) throws SQLException {
    return integer && longs[index] == (byte) longs[index]
        ? (byte) longs[index]
        : get(row, Byte.class);
  }

  short getShort(int index, int row) throws SQLException {
    return integer && longs[index] == (short) longs[index]
        ? (short) longs[index]
        : get(row, Short.class);
  }

  int getInt(int index, int row) throws SQLException {
    return integer && longs[index] == (int) longs[index]
        ? (int) longs[index]
        : get(row, Integer.class);
  }

  long getLong(int index, int row) throws SQLException {
    return integer ? longs[index] : get(row, Long.class);
  }

  float getFloat(int row) throws SQLException {
    return kind == TypeKind.REAL && doubles != null ? (float) doubles[row] : get(row, Float.class);
  }

  double getDouble(int index, int row) throws SQLException {
    if (doubles != null) {
      return doubles[row];
    }
    if (kind == TypeKind.DECIMAL) {
      return Conversions.decimalToDouble(getBigDecimal(index, row));
    }
    return integer ? (double) longs[index] : get(row, Double.class);
  }

  BigDecimal getBigDecimal(int index, int row) throws SQLException {
    if (onlyValue instanceof BigDecimal exact) {
      return exact;
    }
    boolean unscaled = integer || (kind == TypeKind.DECIMAL && holdsLongs);
    return unscaled ? BigDecimal.valueOf(longs[index], type.scale()) : get(row, BigDecimal.class);
  }

  String getString(int index, int row) throws SQLException {
    if (kind != TypeKind.VARCHAR) {
      return integer ? Long.toString(longs[index]) : get(row, String.class);
    }
    if (onlyValue != null) {
      return onlyValue.toString();
    }
    int entry = coded ? (int) longs[index] : row;
    if (strings == null) {
      return decode(entry);
    }
    String string = strings[entry];
    if (string == null) {
      string = decode(entry);
      strings[entry] = string;
    }
    return string;
  }

  Timestamp getTimestamp(int index, int row, @Nullable Calendar calendar) throws SQLException {
    if (kind == TypeKind.TIMESTAMP || kind == TypeKind.TIMESTAMP_TZ) {
      return converter().toTimestamp(longs[index], calendar);
    }
    return SqlExceptions.translating(() -> converter().toTimestamp(boxed(row), calendar));
  }

  Date getDate(int index, int row, @Nullable Calendar calendar) throws SQLException {
    try {
      return kind == TypeKind.DATE
          ? converter().clock(calendar).toDate(longs[index])
          : converter().toDate(boxed(row), calendar);
    } catch (MiniSqlException failure) {
      throw SqlExceptions.from(failure);
    }
  }

  Time getTime(int index, int row, @Nullable Calendar calendar) throws SQLException {
    if (kind == TypeKind.TIME) {
      return converter().clock(calendar).toTime(longs[index]);
    }
    return SqlExceptions.translating(() -> converter().toTime(boxed(row), calendar));
  }

  Object getObject(int index, int row) throws SQLException {
    return switch (kind) {
      case TINYINT, SMALLINT, INTEGER -> Integer.valueOf((int) longs[index]);
      case BIGINT -> Long.valueOf(longs[index]);
      case VARCHAR -> type.is(Flavor.UUID) ? get(row, UUID.class) : getString(index, row);
      case DECIMAL -> getBigDecimal(index, row);
      case DATE -> getDate(index, row, null);
      case TIMESTAMP -> converter().toTimestamp(longs[index], null);
      default -> SqlExceptions.translating(() -> converter().toObject(boxed(row)));
    };
  }

  @SuppressWarnings("unchecked") // Not wanted.cast, since int.class asks for an Integer.
  <T> T get(int row, Class<T> wanted) throws SQLException {
    try {
      return (T) converter().toClass(boxed(row), wanted);
    } catch (RuntimeException failure) {
      throw SqlExceptions.from(failure);
    }
  }

  private Object boxed(int row) {
    return onlyValue != null ? onlyValue : Objects.requireNonNull(vector.get(row, type));
  }

  private Converter converter() {
    if (converter == null) {
      converter = new Converter(type, zone);
    }
    return converter;
  }

  private String decode(int entry) {
    int start = offsets[entry];
    return new String(text, start, offsets[entry + 1] - start, UTF_8);
  }
}
