package io.minisql.function;

import io.minisql.type.Bytes;
import io.minisql.type.Carrier;
import io.minisql.type.DataType;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The link between a method's Java types and SQL's. */
final class JavaTypes {
  private JavaTypes() {}

  /** The SQL type of a parameter or result. */
  static DataType sqlType(Class<?> java, @Nullable SqlType declared, Method owner) {
    DataType type =
        declared == null ? impliedBy(java) : new DataType(declared.value(), 0, 0, List.of());
    if (type == null || type.isDecimal() || type.carrier() == Carrier.OBJECT) {
      throw new IllegalArgumentException(
          java.getSimpleName()
              + " in "
              + owner
              + " implies no SQL type; register it with its types");
    }
    requireCarries(java, type, owner);
    return type;
  }

  /** Refuses a Java type that cannot hold every value of the SQL type. */
  static void requireCarries(Class<?> java, DataType type, Method owner) {
    DataType implied = impliedBy(java);
    boolean carries =
        switch (type.kind()) {
          case BOOLEAN -> DataType.BOOLEAN.equals(implied);
          case TINYINT, SMALLINT, INTEGER, DATE -> implied != null && implied.isInteger();
          case REAL, DOUBLE -> DataType.DOUBLE.equals(implied);
          case DECIMAL -> java == BigDecimal.class;
          case VARCHAR -> DataType.VARCHAR.equals(implied);
          case BINARY -> java == Bytes.class;
          case ARRAY, STRUCT -> java == List.class;
          default -> DataType.BIGINT.equals(implied);
        };
    if (!carries && java != Object.class) {
      throw new IllegalArgumentException(
          java.getSimpleName() + " in " + owner + " cannot hold a value of type " + type);
    }
  }

  private static @Nullable DataType impliedBy(Class<?> java) {
    if (java == boolean.class || java == Boolean.class) {
      return DataType.BOOLEAN;
    }
    if (java == int.class || java == Integer.class) {
      return DataType.INTEGER;
    }
    if (java == long.class || java == Long.class) {
      return DataType.BIGINT;
    }
    if (java == double.class || java == Double.class) {
      return DataType.DOUBLE;
    }
    boolean text =
        java == Bytes.class || java == String.class || java.isAnnotationPresent(Prepared.class);
    return text ? DataType.VARCHAR : null;
  }
}
