package io.minisql.expression;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** AND or OR over any number of terms, so that a long chain makes no deep tree. */
public abstract sealed class Junction extends Condition permits And, Or {
  Junction(List<? extends Expression> terms) {
    super(terms);
  }

  /** The value of a term that settles the whole: FALSE for AND, TRUE for OR. */
  public abstract boolean decisive();

  @Override
  public final @Nullable Object eval(Row row) {
    boolean unknown = false;
    for (Expression term : children()) {
      Object value = term.eval(row);
      if (value == null) {
        unknown = true;
      } else if ((Boolean) value == decisive()) {
        return value;
      }
    }
    return unknown ? null : !decisive();
  }

  @Override
  public final String describe() {
    return children().stream()
        .map(Expression::toString)
        .collect(Collectors.joining(decisive() ? " OR " : " AND ", "(", ")"));
  }

  static List<Expression> flatten(
      Class<? extends Junction> kind, Literal neutral, Collection<? extends Expression> terms) {
    List<Expression> flat = new ArrayList<>();
    for (Expression term : terms) {
      if (kind.isInstance(term)) {
        flat.addAll(flatten(kind, neutral, term.children()));
      } else if (!term.equals(neutral)) {
        flat.add(term);
      }
    }
    return flat;
  }
}
