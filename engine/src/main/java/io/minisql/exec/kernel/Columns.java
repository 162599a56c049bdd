package io.minisql.exec.kernel;

import io.minisql.vector.Vector;

/** A batch's columns by position. A scan decodes one only when it is asked for. */
@FunctionalInterface
public interface Columns {
  Vector get(int ordinal);
}
