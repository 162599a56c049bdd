package io.minisql.vector;

/** The Java array that holds a {@link LongVector}'s signed integers. */
public enum Width {
  BYTE(byte[].class),
  SHORT(short[].class),
  INT(int[].class),
  LONG(long[].class);

  private final Class<?> arrayClass;

  Width(Class<?> arrayClass) {
    this.arrayClass = arrayClass;
  }

  public static Width narrowest(Bounds bounds) {
    int bits = bounds.magnitudeBits();
    return bits < 8 ? BYTE : bits < 16 ? SHORT : bits < 32 ? INT : LONG;
  }

  static Width of(Object array) {
    return array instanceof int[]
        ? INT
        : array instanceof long[] ? LONG : array instanceof short[] ? SHORT : BYTE;
  }

  public int bytes() {
    return 1 << ordinal();
  }

  public Class<?> arrayClass() {
    return arrayClass;
  }

  public Object newArray(int length) {
    return switch (this) {
      case BYTE -> new byte[length];
      case SHORT -> new short[length];
      case INT -> new int[length];
      case LONG -> new long[length];
    };
  }
}
