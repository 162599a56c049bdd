package io.minisql.expression;

import io.minisql.error.SqlError;
import java.util.ArrayList;
import java.util.List;

/** A name of the form {@code [scope.]column[.field...]}. */
public final class UnresolvedAttribute extends Unresolved {
  private final List<String> nameParts;

  public UnresolvedAttribute(List<String> nameParts) {
    super(List.of());
    this.nameParts = List.copyOf(nameParts);
  }

  /** Splits a name at its dots, except those in backticks. Two backticks there stand for one. */
  public static UnresolvedAttribute quoted(String name) {
    List<String> parts = new ArrayList<>();
    StringBuilder part = new StringBuilder();
    boolean inBackticks = false;
    for (int i = 0; i < name.length(); i++) {
      char next = name.charAt(i);
      if (inBackticks && name.startsWith("``", i)) {
        part.append(name.charAt(++i));
      } else if (next == '`') {
        inBackticks = !inBackticks;
      } else if (next == '.' && !inBackticks) {
        parts.add(part.toString());
        part.setLength(0);
      } else {
        part.append(next);
      }
    }
    parts.add(part.toString());
    if (inBackticks || parts.contains("")) {
      throw SqlError.SYNTAX_ERROR.with(
          "\"" + name + "\" has an empty part or an unclosed backtick");
    }
    return new UnresolvedAttribute(parts);
  }

  public List<String> nameParts() {
    return nameParts;
  }

  @Override
  public String name() {
    return nameParts.get(nameParts.size() - 1);
  }

  @Override
  protected List<?> arguments() {
    return nameParts;
  }

  @Override
  public String describe() {
    return "'" + String.join(".", nameParts);
  }
}
