package io.minisql.function;

import io.minisql.error.SqlError;
import io.minisql.function.value.DecimalRange;
import io.minisql.function.value.IntegerRange;
import io.minisql.type.Bytes;
import io.minisql.type.Carrier;
import io.minisql.type.DataType;
import io.minisql.type.TypeKind;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Values on their way to and from an application's code, which is not trusted to keep to types. */
final class UserValues {
  private UserValues() {}

  static @Nullable Object toUser(@Nullable Object value, DataType type) {
    if (value instanceof List<?> members) {
      return eachMember(members, type, UserValues::toUser);
    }
    return value != null && type.is(TypeKind.VARCHAR) ? value.toString() : value;
  }

  /** The boxed form of a result, checked against its declared type. */
  static @Nullable Object fromUser(@Nullable Object result, DataType type) {
    Object value = JavaCalls.fromJava(result);
    if (value == null) {
      return null;
    }
    if (value instanceof Long number
        && type.carrier() == Carrier.LONG
        && !type.is(TypeKind.BOOLEAN)) {
      return type.isDecimal()
          ? new DecimalRange(type).fromInteger(number)
          : Long.valueOf(IntegerRange.of(type).fit(number));
    }
    if (value instanceof Number number && type.isFloating()) {
      return type.is(TypeKind.REAL) ? (double) number.floatValue() : number.doubleValue();
    }
    if (value instanceof BigDecimal number && type.isDecimal()) {
      return new DecimalRange(type).fit(number);
    }
    if (value instanceof List<?> members
        && (type.is(TypeKind.ARRAY)
            || (type.is(TypeKind.STRUCT) && members.size() == type.fields().size()))) {
      return eachMember(members, type, UserValues::fromUser);
    }
    if ((value instanceof Boolean && type.is(TypeKind.BOOLEAN))
        || (value instanceof Bytes && type.carrier() == Carrier.BYTES)) {
      return value;
    }
    throw SqlError.INVALID_CAST.with("a function's result of " + value.getClass(), type);
  }

  private static List<?> eachMember(List<?> members, DataType type, Conversion conversion) {
    @Nullable Object[] converted = new Object[members.size()];
    for (int i = 0; i < converted.length; i++) {
      DataType member = type.fields().get(type.is(TypeKind.ARRAY) ? 0 : i).type();
      converted[i] = conversion.apply(members.get(i), member);
    }
    return Arrays.asList(converted);
  }

  private interface Conversion {
    @Nullable Object apply(@Nullable Object value, DataType type);
  }
}
