package io.minisql.config;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A size such as {@code 512MB} or {@code 1.5g}. Units are powers of 1024. */
record ByteSize(long bytes) {
  private static final String UNITS = "KMGT";

  static ByteSize parse(String text) {
    Matcher parts =
        Pattern.compile("(\\d{1,19}(?:\\.\\d{1,9})?) *(?:([KMGT])(?:I?B)?|B?)")
            .matcher(text.toUpperCase(Locale.ROOT));
    if (!parts.matches()) {
      throw new IllegalArgumentException("expected a size such as 512MB or 2GB");
    }
    int power = parts.group(2) == null ? 0 : UNITS.indexOf(parts.group(2)) + 1;
    BigInteger bytes =
        new BigDecimal(parts.group(1)).multiply(BigDecimal.valueOf(unit(power))).toBigInteger();
    if (bytes.bitLength() >= Long.SIZE) {
      throw new IllegalArgumentException("the size is too large");
    }
    return new ByteSize(bytes.longValue());
  }

  ByteSize inWholeMegabytes() {
    return new ByteSize(bytes - bytes % unit(2));
  }

  private static long unit(int power) {
    return 1L << (10 * power);
  }

  /** The exact size, in the largest unit that divides it. */
  @Override
  public String toString() {
    int power = bytes == 0 ? 0 : Math.min(UNITS.length(), Long.numberOfTrailingZeros(bytes) / 10);
    return bytes / unit(power) + (power == 0 ? "" : UNITS.charAt(power - 1) + "B");
  }
}
