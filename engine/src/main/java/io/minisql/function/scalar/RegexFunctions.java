package io.minisql.function.scalar;

import static io.minisql.function.BoundFunction.Trait.RETURNS_NULL;

import io.minisql.error.SqlError;
import io.minisql.function.BoundFunction;
import io.minisql.function.Call;
import io.minisql.function.Invocation;
import io.minisql.function.Scalar;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Functions of regular expressions. */
public final class RegexFunctions {
  private RegexFunctions() {}

  @Scalar(
      name = {"regexp_like", "rlike", "regexp"},
      doc =
          "Whether a Java regular expression matches anywhere in the text. The flags are `i` (ignore case), `c` (heed it), `n` (`.` matches line ends) and `m` (many lines).",
      example = "regexp_like('MiniSQL', '^m.*l$', 'i') = TRUE")
  public static boolean regexpLike(String text, Regex regex) {
    return regex.matcher(text).find();
  }

  @Scalar(name = {"regexp_like", "rlike", "regexp"})
  public static boolean regexpLike(String text, Regex regex, String flags) {
    return regexpLike(text, regex.with(flags));
  }

  @Scalar(
      name = "regexp_replace",
      doc = "Replaces each match. `$1` stands for the first group. Flags may follow.",
      example = "regexp_replace('a1b22', '([0-9]+)', '<$1>') = 'a<1>b<22>'")
  public static String regexpReplace(String text, Regex regex, String replacement) {
    try {
      return regex.matcher(text).replaceAll(replacement);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw SqlError.INVALID_ARGUMENT.with("regexp_replace", e.getMessage());
    }
  }

  @Scalar(name = "regexp_replace")
  public static String regexpReplace(String text, Regex regex, String replacement, String flags) {
    return regexpReplace(text, regex.with(flags), replacement);
  }

  @Scalar(
      name = "regexp_substr",
      traits = RETURNS_NULL,
      doc = "The first match, or NULL.",
      example = "regexp_substr('a12b', '[0-9]+') = '12'")
  public static @Nullable String regexpSubstr(String text, Regex regex) {
    Matcher matcher = regex.matcher(text);
    return matcher.find() ? matcher.group() : null;
  }

  @Scalar(
      name = "regexp_extract",
      doc =
          "A group of the first match, or empty text. The group is 1 unless given; 0 is the whole match.",
      example = "regexp_extract('10-20', '([0-9]+)-([0-9]+)', 2) = '20'")
  public static String regexpExtract(String text, Regex regex, int group) {
    Matcher matcher = regex.matcher(text);
    if (!matcher.find()) {
      return "";
    }
    if (group < 0 || group > matcher.groupCount()) {
      throw SqlError.INVALID_ARGUMENT.with(
          "regexp_extract", "the expression has no group " + group);
    }
    return Objects.requireNonNullElse(matcher.group(group), "");
  }

  @Scalar(name = "regexp_extract")
  public static String regexpExtract(String text, Regex regex) {
    return regexpExtract(text, regex, 1);
  }

  @Scalar(
      name = "split",
      parameters = "text, regex",
      doc = "An array of the parts between the matches.",
      example = "split('a, b,c', ', *') = ARRAY['a', 'b', 'c']")
  public static @Nullable BoundFunction split(Call call) {
    return call.size() != 2
        ? null
        : call.bind(
            Invocation.of(RegexFunctions.class, "parts"),
            DataType.array(DataType.VARCHAR),
            DataType.VARCHAR,
            DataType.VARCHAR);
  }

  public static List<?> parts(String text, Regex regex) {
    List<Bytes> parts = new ArrayList<>();
    Matcher matcher = regex.matcher(text);
    int from = 0;
    while (matcher.find()) {
      int end = matcher.end();
      // An empty match splits only between two characters.
      if (end > matcher.start()
          || (end > 0 && end < text.length() && !Character.isLowSurrogate(text.charAt(end)))) {
        parts.add(Bytes.of(text.substring(from, matcher.start())));
        from = end;
      }
    }
    parts.add(Bytes.of(text.substring(from)));
    return parts;
  }
}
