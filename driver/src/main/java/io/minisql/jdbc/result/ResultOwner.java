package io.minisql.jdbc.result;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;

/** What a result set knows of the statement that made it. */
public interface ResultOwner {
  /** For results that metadata and arrays make. */
  ResultOwner NONE = new ResultOwner() {};

  default @Nullable Statement statement() {
    return null;
  }

  /** Whether the session has ended, and the result set with it. */
  default boolean sessionClosed() {
    return false;
  }

  default void resultClosed(ResultSet result) throws SQLException {}
}
