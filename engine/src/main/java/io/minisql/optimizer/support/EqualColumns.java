package io.minisql.optimizer.support;

import io.minisql.expression.Attribute;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Sorts columns into classes by the equalities between them. */
public final class EqualColumns {
  private final Map<Attribute, List<Attribute>> classes = new LinkedHashMap<>();

  public void add(Attribute first, Attribute second) {
    List<Attribute> members =
        classes.computeIfAbsent(first, column -> new ArrayList<>(List.of(column)));
    if (!members.contains(second)) {
      for (Attribute member : classOf(second)) {
        members.add(member);
        classes.put(member, members);
      }
    }
  }

  /** The column and all that equal it. */
  public List<Attribute> classOf(Attribute column) {
    return classes.getOrDefault(column, List.of(column));
  }

  public List<List<Attribute>> classes() {
    return classes.values().stream().distinct().toList();
  }
}
