package io.minisql.format;

import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.TypeKind;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The columns that {@code key=value} folders beneath a table's base add to its files. */
public final class FolderColumns {
  private static final String NULL_FOLDER = "__HIVE_DEFAULT_PARTITION__";

  /** For each key, its text for each file; null where that is NULL. */
  private final Map<String, @Nullable String[]> texts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private final List<Field> fields = new ArrayList<>();

  public FolderColumns(FileListing listing) {
    List<String> keys = new ArrayList<>();
    List<FileVersion> files = listing.files();
    for (int file = 0; file < files.size(); file++) {
      Path path = files.get(file).path();
      for (int depth = listing.base().getNameCount(); depth < path.getNameCount() - 1; depth++) {
        String[] parts = path.getName(depth).toString().split("=", 2);
        if (parts.length == 2 && !parts[0].isEmpty()) {
          String key = unescape(parts[0]);
          if (!texts.containsKey(key)) {
            keys.add(key);
            texts.put(key, new String[files.size()]);
          }
          textsOf(key)[file] = parts[1].equals(NULL_FOLDER) ? null : unescape(parts[1]);
        }
      }
    }
    keys.forEach(key -> fields.add(new Field(key, typeOf(textsOf(key)))));
  }

  /** A column for each key, outermost first. */
  public List<Field> fields() {
    return fields;
  }

  /** The boxed value that one of {@link #fields} has for the listing's n-th file. */
  public @Nullable Object value(Field field, int file) {
    String text = textsOf(field.name())[file];
    return text == null ? null : parse(text, field.type());
  }

  private @Nullable String[] textsOf(String key) {
    return Objects.requireNonNull(texts.get(key));
  }

  private static DataType typeOf(@Nullable String[] values) {
    for (DataType type : List.of(DataType.BIGINT, DataType.DATE)) {
      if (Arrays.stream(values).allMatch(text -> text == null || parse(text, type) != null)) {
        return type;
      }
    }
    return DataType.VARCHAR;
  }

  /** The value, or null unless the type spells it just so: {@code 007} is text. */
  private static @Nullable Object parse(String text, DataType type) {
    try {
      if (type.is(TypeKind.BIGINT)) {
        Long number = Long.valueOf(text);
        return number.toString().equals(text) ? number : null;
      }
      return type.is(TypeKind.DATE) ? (Object) LocalDate.parse(text).toEpochDay() : Bytes.of(text);
    } catch (NumberFormatException | DateTimeParseException otherType) {
      return null;
    }
  }

  private static String unescape(String text) {
    try {
      return URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
    } catch (IllegalArgumentException plainPercentSign) {
      return text;
    }
  }
}
