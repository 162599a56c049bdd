package io.minisql.jdbc.support;

import java.sql.SQLException;
import java.sql.Wrapper;
import org.jspecify.annotations.Nullable;

/** The base of the driver's objects. */
public abstract class JdbcObject implements Wrapper {
  /** What {@link #unwrap} can give beside this object. */
  protected Object wrapped() {
    return this;
  }

  @Override
  public final <T> T unwrap(Class<T> type) throws SQLException {
    SqlExceptions.require(isWrapperFor(type), "unwrap", "this is no wrapper for " + type);
    return type.cast(type.isInstance(this) ? this : wrapped());
  }

  @Override
  public final boolean isWrapperFor(@Nullable Class<?> type) {
    return type != null && (type.isInstance(this) || type.isInstance(wrapped()));
  }
}
