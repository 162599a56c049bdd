package io.minisql.storage.index;

import io.minisql.type.Bytes;
import io.minisql.type.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Column values as bytes whose order is SQL's. The first eight lie in a long, so most keys of one
 * or two numbers need no array.
 *
 * <p>Each value begins with a tag from 1 to 254, and no value's bytes begin another's. So a key
 * sorts before all that extend it, and with 255 added, after them. Integers and unscaled decimals
 * have their length in the tag, and are equal whatever their type. A descending column is inverted.
 */
public final class Key {
  private static final int END = 1;
  private static final int NULL = 2;
  private static final int VALUE = 3;
  private static final int ZERO = 128;
  private static final byte[] NOTHING = {};

  private long head;
  private byte[] rest = NOTHING;
  private int length;
  private int inversion;
  private boolean hasNull;
  private boolean before;

  /** Adds a column's boxed value. */
  Key add(@Nullable Object value, boolean descending) {
    inversion = descending ? 0xFF : 0;
    hasNull |= value == null;
    putValue(value);
    return this;
  }

  /** Makes this sort after every key that begins with it. */
  Key extendToLast() {
    inversion = 0;
    put(0xFF);
    return this;
  }

  /** Makes this sort just before every key that begins with it, itself included. */
  Key stepBack() {
    before = true;
    return this;
  }

  boolean isSteppedBack() {
    return before;
  }

  public boolean hasNull() {
    return hasNull;
  }

  public boolean sameAs(Key other) {
    return head == other.head && Arrays.equals(rest(), other.rest());
  }

  /** The first bytes, shifted so that signed order is theirs. */
  long head() {
    return head ^ Long.MIN_VALUE;
  }

  byte @Nullable [] rest() {
    if (length <= Long.BYTES) {
      return null;
    }
    if (rest.length != length - Long.BYTES) {
      rest = Arrays.copyOf(rest, length - Long.BYTES);
    }
    return rest;
  }

  private void putValue(@Nullable Object value) {
    if (value instanceof Long number) {
      putInteger(number);
    } else if (value == null) {
      put(NULL);
    } else if (value instanceof Bytes bytes) {
      putBytes(bytes);
    } else if (value instanceof Double number) {
      putInteger(Values.orderedBits(number));
    } else if (value instanceof BigDecimal number && !Values.fitsLong(number)) {
      putLargeInteger(number.unscaledValue());
    } else if (value instanceof List<?> elements) {
      put(VALUE);
      elements.forEach(this::putValue);
      put(END);
    } else {
      putInteger(Values.toLong(value));
    }
  }

  private void putInteger(long value) {
    int bytes = (Long.SIZE + 7 - Long.numberOfLeadingZeros(value ^ (value >> 63))) >> 3;
    int tag = value < 0 ? ZERO - 1 - bytes : ZERO + bytes;
    if (length + bytes < Long.BYTES) {
      long word = (long) tag << (8 * bytes) | (value & ((1L << (8 * bytes)) - 1));
      length += bytes + 1;
      head |= (inversion == 0 ? word : word ^ (-1L >>> (56 - 8 * bytes))) << (64 - 8 * length);
      return;
    }
    put(tag);
    for (int shift = 8 * (bytes - 1); shift >= 0; shift -= 8) {
      put((int) (value >> shift));
    }
  }

  /** Its nine or more bytes give it a tag beyond that of any long. */
  private void putLargeInteger(BigInteger value) {
    byte[] bytes = value.toByteArray();
    put(value.signum() < 0 ? ZERO - 1 - bytes.length : ZERO + bytes.length);
    for (byte next : bytes) {
      put(next);
    }
  }

  /** Ends with 0, so 0 and 1 are written as 1 1 and 1 2. */
  private void putBytes(Bytes value) {
    reserve(length + value.length() + 2);
    put(VALUE);
    for (int index = 0; index < value.length(); index++) {
      int next = value.at(index) & 0xFF;
      if (next <= 1) {
        put(1);
        next++;
      }
      put(next);
    }
    put(0);
  }

  private void put(int value) {
    int inverted = (value ^ inversion) & 0xFF;
    if (length < Long.BYTES) {
      head |= (long) inverted << (56 - 8 * length);
    } else {
      if (length - Long.BYTES == rest.length) {
        reserve(2 * length);
      }
      rest[length - Long.BYTES] = (byte) inverted;
    }
    length++;
  }

  private void reserve(int total) {
    if (total - Long.BYTES > rest.length) {
      rest = Arrays.copyOf(rest, total - Long.BYTES);
    }
  }
}
