package io.minisql.optimizer.simplify;

import io.minisql.expression.Call;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.optimizer.support.Calls;
import io.minisql.type.Bytes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A LIKE whose only wildcards are at its ends becomes a plain search, or an equality. */
public final class LikeSimplification extends ExpressionRule<Call> {
  private final Calls calls;

  public LikeSimplification(Calls calls) {
    super(Call.class);
    this.calls = calls;
  }

  @Override
  Expression rewrite(Call like) {
    if (!like.name().equals("like")) {
      return like;
    }
    String pattern = textOf(like.child(1));
    String escape = like.children().size() > 2 ? textOf(like.child(2)) : "\\";
    if (pattern == null || escape == null || escape.length() > 1) {
      return like;
    }
    StringBuilder part = new StringBuilder();
    boolean openStart = false;
    boolean openEnd = false;
    for (int i = 0; i < pattern.length(); i++) {
      char symbol = pattern.charAt(i);
      boolean escaped = escape.indexOf(symbol) == 0;
      if (!escaped && symbol == '%') {
        openStart |= part.isEmpty();
        openEnd = !part.isEmpty();
      } else if (openEnd || (escaped ? i + 1 == pattern.length() : symbol == '_')) {
        return like;
      } else {
        part.append(escaped ? pattern.charAt(++i) : symbol);
      }
    }
    List<Expression> arguments = List.of(like.child(0), Literal.of(part.toString()));
    if (!openStart && !openEnd) {
      return Comparison.equal(arguments.get(0), arguments.get(1));
    }
    return calls.scalar(
        openStart ? (openEnd ? "contains" : "ends_with") : "starts_with", arguments);
  }

  private static @Nullable String textOf(Expression argument) {
    return argument instanceof Literal literal && literal.value() instanceof Bytes text
        ? text.toString()
        : null;
  }
}
