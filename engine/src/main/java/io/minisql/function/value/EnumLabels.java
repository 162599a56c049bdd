package io.minisql.function.value;

import io.minisql.error.SqlError;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** An ENUM's labels and their numbers, which count from 1. */
public record EnumLabels(DataType type, List<Bytes> labels, Map<String, Integer> numbers) {
  public static EnumLabels of(DataType type) {
    List<Bytes> labels = new ArrayList<>();
    Map<String, Integer> numbers = new HashMap<>();
    for (String label : type.labels()) {
      labels.add(Bytes.of(label));
      numbers.put(label.toUpperCase(Locale.ROOT), labels.size());
    }
    return new EnumLabels(type, labels, numbers);
  }

  public Bytes label(long number) {
    return labels.get((int) number - 1);
  }

  /** Case and outer spaces do not count. */
  public long fromText(String text) {
    Integer number = numbers.get(text.trim().toUpperCase(Locale.ROOT));
    if (number == null) {
      throw SqlError.NOT_IN_ENUM.with(Conversions.quoted(text), type);
    }
    return number;
  }

  public long fromNumber(long number) {
    if (number < 1 || number > labels.size()) {
      throw SqlError.NOT_IN_ENUM.with(number, type);
    }
    return number;
  }
}
