package io.minisql;

import io.minisql.error.SqlError;
import io.minisql.plan.Resolver;
import io.minisql.storage.Savepoint;
import java.util.ArrayList;
import java.util.List;

/** The named savepoints of a transaction, oldest first. Names match without case. */
final class Savepoints {
  private record Named(String name, Savepoint point) {}

  private final List<Named> points = new ArrayList<>();

  void add(String name, Savepoint point) {
    points.add(new Named(name, point));
  }

  /** Gives the savepoint, and forgets the later ones. */
  Savepoint keepUpTo(String name) {
    int position = find(name);
    points.subList(position + 1, points.size()).clear();
    return points.get(position).point();
  }

  void release(String name) {
    points.subList(find(name), points.size()).clear();
  }

  void clear() {
    points.clear();
  }

  private int find(String name) {
    for (int position = points.size() - 1; position >= 0; position--) {
      if (Resolver.CASE_INSENSITIVE.matches(points.get(position).name(), name)) {
        return position;
      }
    }
    throw SqlError.UNKNOWN_SAVEPOINT.with(name);
  }
}
