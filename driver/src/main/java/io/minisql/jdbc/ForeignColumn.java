package io.minisql.jdbc;

import io.minisql.error.SqlError;
import io.minisql.expression.Literal;
import io.minisql.function.TypeRules;
import io.minisql.jdbc.type.JdbcType;
import io.minisql.jdbc.type.Literals;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.TypeKind;
import io.minisql.vector.ObjectVector;
import io.minisql.vector.Vector;
import io.minisql.vector.VectorBuilder;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One column of another database's result, on its way into vectors. */
final class ForeignColumn {
  private final int column;
  private final String label;
  private final ZoneId zone;
  // Null where the values decide: for arrays, and for decimals, whose bounds drivers misreport.
  private final @Nullable DataType declared;
  private final List<Literal> pending = new ArrayList<>();
  private final Deque<Vector> batches = new ArrayDeque<>();
  private DataType type;
  private long retainedBytes;

  ForeignColumn(ResultSetMetaData metadata, int column, ZoneId zone) throws SQLException {
    this.column = column;
    this.label = metadata.getColumnLabel(column);
    this.zone = zone;
    this.declared = declaredType(metadata, column);
    this.type = declared != null ? declared : narrowestType(metadata, column);
  }

  private static @Nullable DataType declaredType(ResultSetMetaData metadata, int column)
      throws SQLException {
    int code = metadata.getColumnType(column);
    if (code == Types.ARRAY || JdbcType.isDecimal(code)) {
      return null;
    }
    // Drivers give a UUID the code of a binary string, or none.
    if (metadata.getColumnTypeName(column).equalsIgnoreCase("UUID")) {
      return DataType.UUID;
    }
    DataType type = JdbcType.forCode(code);
    if (type == null) {
      return code == Types.NULL ? DataType.NULL : DataType.VARCHAR;
    }
    // An unsigned integer may not fit the signed type of its size.
    return type.isInteger() && !type.is(TypeKind.BIGINT) && !metadata.isSigned(column)
        ? DataType.BIGINT
        : type;
  }

  private static DataType narrowestType(ResultSetMetaData metadata, int column)
      throws SQLException {
    if (metadata.getColumnType(column) == Types.ARRAY) {
      return DataType.array(DataType.NULL);
    }
    int precision = metadata.getPrecision(column);
    int scale = metadata.getScale(column);
    boolean usable =
        precision >= 1 && precision <= DataType.MAX_PRECISION && scale >= 0 && scale <= precision;
    return usable ? DataType.decimal(precision, scale) : DataType.decimal(1, 0);
  }

  void read(ResultSet rows) throws SQLException {
    Literal value = Literals.of(javaValue(rows), zone);
    if (declared == null) {
      DataType common = TypeRules.commonType(type, value.dataType());
      if (common == null) {
        throw SqlError.INVALID_CAST.with(value.dataType(), type + " in column " + label);
      }
      type = common;
    }
    pending.add(declared == null ? value : Literals.cast(value, declared, zone));
  }

  private @Nullable Object javaValue(ResultSet rows) throws SQLException {
    Object value =
        switch (type.kind()) {
          case BOOLEAN -> Boolean.valueOf(rows.getBoolean(column));
          case TINYINT -> Byte.valueOf(rows.getByte(column));
          case SMALLINT -> Short.valueOf(rows.getShort(column));
          case INTEGER -> Integer.valueOf(rows.getInt(column));
          case BIGINT -> Long.valueOf(rows.getLong(column));
          case REAL -> Float.valueOf(rows.getFloat(column));
          case DOUBLE -> Double.valueOf(rows.getDouble(column));
          case DECIMAL -> rows.getBigDecimal(column);
          case BINARY -> rows.getBytes(column);
          case DATE -> rows.getObject(column, LocalDate.class);
          case TIME -> rows.getObject(column, LocalTime.class);
          case TIMESTAMP -> rows.getObject(column, LocalDateTime.class);
          case TIMESTAMP_TZ -> rows.getObject(column, OffsetDateTime.class);
          case ARRAY -> rows.getArray(column);
          default -> rows.getString(column);
        };
    return rows.wasNull() ? null : value;
  }

  /** A column whose type is still open keeps each value with the type that it came in. */
  void endBatch() {
    Vector batch =
        declared == null
            ? new ObjectVector(pending.toArray(), pending.size(), null)
            : VectorBuilder.of(type, pending.stream().map(Literal::value).toList());
    batches.add(batch);
    retainedBytes += batch.retainedBytes();
    pending.clear();
  }

  Field field() {
    return new Field(label, type);
  }

  /** The oldest batch, in the column's final type. */
  Vector takeBatch() {
    Vector batch = batches.remove();
    retainedBytes -= batch.retainedBytes();
    if (declared != null) {
      return batch;
    }
    List<Literal> values = new ArrayList<>();
    for (int row = 0; row < batch.size(); row++) {
      values.add((Literal) ((ObjectVector) batch).getObject(row));
    }
    return VectorBuilder.of(
        type, (List<?>) Objects.requireNonNull(Literals.arrayOf(values, type, zone).value()));
  }

  long retainedBytes() {
    return retainedBytes;
  }
}
