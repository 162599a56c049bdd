package io.minisql.source.application;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a record's {@code BigDecimal} component its SQL type. Values are rounded half up to the
 * scale. Without it, a list's column gets the digits that its values need, and a publisher's is
 * DECIMAL(38,18).
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Decimal {
  /** The most digits, from 1 to 38. */
  int precision();

  /** How many of them follow the point. */
  int scale();
}
