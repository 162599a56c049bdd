package io.minisql.function.scalar;

import io.minisql.error.SqlError;
import io.minisql.function.Prepared;
import io.minisql.function.value.Conversions;
import io.minisql.type.Bytes;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A number format of {@code to_char}, such as {@code FM9,990.00}. */
@Prepared
public final class NumberPicture {
  private static final Pattern FORM =
      Pattern.compile("(FM)?(S)?(\\$)?([09,]*)(?:(\\.)([09]*))?(S|MI|PR)?");

  private final boolean compact;
  private final boolean signFirst;
  private final String currency;
  private final String whole;
  private final @Nullable String fraction;
  private final String signLast;

  private NumberPicture(Matcher form) {
    compact = form.group(1) != null;
    signFirst = form.group(2) != null;
    currency = Objects.requireNonNullElse(form.group(3), "");
    whole = form.group(4);
    fraction = form.group(6);
    signLast = Objects.requireNonNullElse(form.group(7), "");
  }

  public static NumberPicture prepare(Bytes text) {
    Matcher form =
        FORM.matcher(
            text.toString()
                .toUpperCase(Locale.ROOT)
                .replace('G', ',')
                .replace('D', '.')
                .replace('L', '$'));
    if (!form.matches()) {
      throw SqlError.INVALID_ARGUMENT
          .with("to_char", Conversions.quoted(text.toString()) + " is not a number format")
          .hint("It is [FM][S][$], then 9, 0, commas and a point, then [S, MI or PR].");
    }
    return new NumberPicture(form);
  }

  String format(BigDecimal value) {
    int places = fraction == null ? 0 : fraction.length();
    BigDecimal rounded = value.setScale(places, RoundingMode.HALF_UP);
    String plain = rounded.abs().toPlainString();
    String digits = plain.substring(0, plain.length() - (places == 0 ? 0 : places + 1));
    digits = digits.equals("0") && fraction != null && value.signum() != 0 ? "" : digits;
    int width = whole.length() + currency.length() + (fraction == null ? 0 : places + 1) + 1;
    StringBuilder text = new StringBuilder();
    int left = digits.length();
    int firstZero = whole.contains("0") ? whole.indexOf('0') : whole.length();
    for (int at = whole.length() - 1; at >= 0 && (left > 0 || at >= firstZero); at--) {
      text.append(whole.charAt(at) == ',' ? ',' : left > 0 ? digits.charAt(--left) : '0');
    }
    if (left > 0) {
      return "#".repeat(width);
    }
    text.reverse().insert(0, currency);
    if (fraction != null) {
      text.append('.');
      for (int at = 0; at < places; at++) {
        // As in H2, FM drops only the places that the value's own type lacks.
        if (!compact || at < value.scale() || fraction.charAt(at) == '0') {
          text.append(plain.charAt(plain.length() - places + at));
        }
      }
    }
    String signed = signed(text.toString(), rounded.signum());
    return compact ? signed.strip() : " ".repeat(Math.max(0, width - signed.length())) + signed;
  }

  private String signed(String number, int sign) {
    if (sign == 0 && !signLast.equals("PR")) {
      return number;
    }
    boolean negative = sign < 0;
    return switch (signLast) {
      case "S" -> number + (negative ? "-" : "+");
      case "MI" -> number + (negative ? "-" : " ");
      case "PR" -> negative ? "<" + number + ">" : " " + number + " ";
      default -> (negative ? "-" : signFirst ? "+" : "") + number;
    };
  }
}
