package io.minisql.exec.kernel;

import io.minisql.type.Bytes;
import io.minisql.vector.VectorBuilder;
import java.lang.reflect.Method;
import java.math.BigDecimal;

/** The small methods that generated code calls for what bytecode cannot say in a word. */
public final class Runtimes {
  private Runtimes() {}

  public static String text(Bytes value) {
    return value.toString();
  }

  public static Bytes bytes(String value) {
    return Bytes.of(value);
  }

  public static Bytes slice(byte[] data, int[] offsets, int row) {
    int start = offsets[row];
    return new Bytes(data, start, offsets[row + 1] - start);
  }

  public static BigDecimal decimal(long unscaled, int scale) {
    return BigDecimal.valueOf(unscaled, scale);
  }

  public static long longOf(Object boxed) {
    return ((Number) boxed).longValue();
  }

  public static int compareLongs(long left, long right) {
    return Long.compare(left, right);
  }

  public static void appendObject(VectorBuilder builder, Object value) {
    builder.append(value);
  }

  public static void appendBytes(VectorBuilder builder, Bytes value) {
    builder.appendBytes(value);
  }

  static Method boxing(Class<?> primitive) {
    Class<?> box = java.lang.invoke.MethodType.methodType(primitive).wrap().returnType();
    try {
      return box.getMethod("valueOf", primitive);
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
  }
}
