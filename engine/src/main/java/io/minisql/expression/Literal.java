package io.minisql.expression;

import io.minisql.error.Origin;
import io.minisql.function.ValueText;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.type.TypeNames;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A constant, in the boxed form that {@link TypeKind} gives. */
public final class Literal extends LeafExpression {
  public static final Literal TRUE = new Literal(true, DataType.BOOLEAN);
  public static final Literal FALSE = new Literal(false, DataType.BOOLEAN);

  private final @Nullable Object value;
  private final DataType type;

  public Literal(@Nullable Object value, DataType type) {
    this.value = value;
    this.type = type;
  }

  public static Literal of(boolean value) {
    return value ? TRUE : FALSE;
  }

  /** An INTEGER if it fits, else a BIGINT. */
  public static Literal of(long value) {
    return new Literal(value, value == (int) value ? DataType.INTEGER : DataType.BIGINT);
  }

  public static Literal of(String value) {
    return new Literal(Bytes.of(value), DataType.VARCHAR);
  }

  /** A DECIMAL with the number's own digits. */
  public static Literal of(BigDecimal value) {
    BigDecimal plain = value.scale() < 0 ? value.setScale(0) : value;
    return new Literal(
        plain, DataType.decimal(Math.max(plain.precision(), plain.scale()), plain.scale()));
  }

  public static Literal nullOf(DataType type) {
    return new Literal(null, type);
  }

  public @Nullable Object value() {
    return value;
  }

  @Override
  public DataType dataType() {
    return type;
  }

  @Override
  public boolean nullable() {
    return value == null;
  }

  @Override
  public boolean foldable() {
    return true;
  }

  @Override
  public @Nullable Object eval(Row row) {
    return value;
  }

  /** The shared constants stay placeless, or every query would point at the first one's text. */
  @Override
  public Expression at(Origin place) {
    return this == TRUE || this == FALSE ? this : super.at(place);
  }

  @Override
  protected List<?> arguments() {
    return Arrays.asList(value, type);
  }

  @Override
  public String describe() {
    if (value == null) {
      return "NULL";
    }
    String text = ValueText.format(value, type, java.time.ZoneOffset.UTC);
    return switch (type.kind()) {
      case VARCHAR, ENUM -> "'" + text.replace("'", "''") + "'";
      case BINARY -> "X'" + HexFormat.of().formatHex(((Bytes) value).toArray()) + "'";
      case DATE, TIME, TIMESTAMP, TIMESTAMP_TZ -> TypeNames.bare(type) + " '" + text + "'";
      default -> text;
    };
  }
}
