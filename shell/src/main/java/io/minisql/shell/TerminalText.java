package io.minisql.shell;

import org.jline.utils.WCWidth;

/** Text as a terminal shows it. */
final class TerminalText {
  private TerminalText() {}

  /** Spells out the characters that a terminal would obey rather than show. */
  static String escape(String text) {
    StringBuilder escaped = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '\n' -> escaped.append("\\n");
        case '\r' -> escaped.append("\\r");
        case '\t' -> escaped.append("\\t");
        default -> {
          if (isControl(c)) {
            escaped.append(String.format("\\u%04x", (int) c));
          } else {
            escaped.append(c);
          }
        }
      }
    }
    return escaped.toString();
  }

  /** The columns that escaped text takes up: two for a Chinese character, none for an accent. */
  static int width(String text) {
    return text.codePoints().map(codePoint -> Math.max(0, WCWidth.wcwidth(codePoint))).sum();
  }

  private static boolean isControl(char c) {
    // Line and paragraph separators, and the marks that reorder the text after them.
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202e)
        || (c >= 0x2066 && c <= 0x2069);
  }
}
