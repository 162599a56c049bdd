package io.minisql.analyzer;

import io.minisql.error.SqlError;
import io.minisql.expression.Expression;
import io.minisql.expression.FrameBound;
import io.minisql.expression.Literal;
import io.minisql.expression.SortOrder;
import io.minisql.expression.UnresolvedFunction;
import io.minisql.function.TypeRules;
import io.minisql.type.DataType;
import io.minisql.type.TypeKind;
import java.util.List;

/**
 * Gives a RANGE frame's bound its key and moved key, in a type wide enough that moving cannot
 * overflow.
 */
final class RangeBounds {
  private static final DataType FRACTIONAL_OFFSET = DataType.decimal(28, 9);

  private final TypeCoercion coercion;
  private final FunctionResolver functions;

  RangeBounds(Analysis analysis) {
    this.coercion = analysis.coercion();
    this.functions = new FunctionResolver(analysis);
  }

  FrameBound complete(FrameBound.Kind kind, Expression written, SortOrder order) {
    Expression offset = offset(written, order.dataType());
    Expression key = widened(order.key(), offset.dataType());
    String operator = (kind == FrameBound.Kind.PRECEDING) == order.ascending() ? "-" : "+";
    Expression moved =
        functions.resolve(UnresolvedFunction.of(operator, key, offset)).at(written.origin());
    return new FrameBound(kind, List.of(offset, coercion.cast(key, moved.dataType()), moved));
  }

  private Expression offset(Expression offset, DataType key) {
    DataType type = offset.dataType();
    boolean temporal = TypeRules.hasDate(key) || key.is(TypeKind.TIME);
    if (type.is(TypeKind.NULL)) {
      return coercion.cast(
          offset,
          temporal ? DataType.INTERVAL_DAY_TIME : key.is(TypeKind.NULL) ? DataType.INTEGER : key);
    }
    boolean fits;
    if (key.isNumeric() || key.is(TypeKind.NULL)) {
      fits = type.isNumeric();
    } else if (TypeRules.hasDate(key)) {
      fits = TypeRules.isInterval(type) || type.isInteger();
    } else {
      fits =
          temporal
              ? type.is(TypeKind.INTERVAL_DAY_TIME)
              : TypeRules.isInterval(key) && type.equals(key);
    }
    if (!fits) {
      throw SqlError.TYPE_MISMATCH
          .with("A RANGE over " + key + " cannot have an offset of " + type)
          .at(offset.origin());
    }
    return type.isFloating() && !key.isFloating()
        ? coercion.cast(offset, FRACTIONAL_OFFSET)
        : offset;
  }

  private Expression widened(Expression key, DataType offset) {
    DataType type = key.dataType();
    if (type.isInteger()) {
      boolean wide = type.is(TypeKind.BIGINT) || offset.is(TypeKind.BIGINT);
      return coercion.cast(key, wide ? TypeRules.asDecimal(DataType.BIGINT) : DataType.BIGINT);
    }
    return switch (type.kind()) {
      case NULL -> coercion.cast(key, offset);
      case REAL -> coercion.cast(key, DataType.DOUBLE);
      case DATE ->
          offset.is(TypeKind.INTERVAL_DAY_TIME) ? coercion.cast(key, DataType.TIMESTAMP) : key;
      case TIME ->
          functions.resolve(UnresolvedFunction.of("-", key, new Literal(0L, DataType.TIME)));
      default -> key;
    };
  }
}
