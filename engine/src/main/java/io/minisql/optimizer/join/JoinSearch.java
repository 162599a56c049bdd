package io.minisql.optimizer.join;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cheapest tree of any shape by dynamic programming over connected sets of inputs. What
 * that leaves apart, or all of a graph that is too large for it, is joined greedily.
 */
final class JoinSearch {
  private static final int MAX_EXHAUSTIVE_INPUTS = 12;

  /** Many tables on one key can be joined in far more ways than are worth pricing. */
  private static final int MAX_PRICED_JOINS = 30_000;

  private final JoinCosts costs;
  private final List<JoinTree> inputs = new ArrayList<>();

  JoinSearch(JoinGraph graph) {
    costs = new JoinCosts(graph);
    for (int i = 0; i < graph.size(); i++) {
      inputs.add(costs.input(i));
    }
  }

  JoinTree cheapest() {
    List<JoinTree> parts =
        new ArrayList<>(inputs.size() <= MAX_EXHAUSTIVE_INPUTS ? connectedParts() : inputs);
    while (parts.size() > 1) {
      JoinTree next = smallestJoin(parts, false);
      JoinTree joined = next != null ? next : Objects.requireNonNull(smallestJoin(parts, true));
      parts.removeIf(part -> (part.inputs() & joined.inputs()) != 0);
      parts.add(joined);
    }
    return parts.get(0);
  }

  private List<JoinTree> connectedParts() {
    @Nullable JoinTree[] best = new JoinTree[1 << inputs.size()];
    inputs.forEach(input -> best[(int) input.inputs()] = input);
    int priced = 0;
    for (int set = 1; set < best.length; set++) {
      // Each split is tried once, with the set's lowest input on the first side.
      int others = set & (set - 1);
      for (int second = others; second > 0; second = (second - 1) & others) {
        JoinTree left = best[set ^ second];
        JoinTree right = best[second];
        if (left == null || right == null) {
          continue;
        }
        JoinTree known = best[set];
        if (known != null && known.cost() <= left.cost() + right.cost()) {
          continue;
        }
        if (++priced > MAX_PRICED_JOINS) {
          return inputs;
        }
        JoinTree joined = costs.join(left, right, false);
        if (joined != null && (known == null || joined.cost() < known.cost())) {
          best[set] = joined;
        }
      }
    }
    return largestParts(best);
  }

  private static List<JoinTree> largestParts(@Nullable JoinTree[] best) {
    List<JoinTree> parts = new ArrayList<>();
    int open = best.length - 1;
    // Going down, a set comes before all its subsets.
    for (int set = open; open != 0; set--) {
      JoinTree part = best[set];
      if (part != null && (set & ~open) == 0) {
        parts.add(part);
        open &= ~set;
      }
    }
    return parts;
  }

  private @Nullable JoinTree smallestJoin(List<JoinTree> parts, boolean allowCross) {
    JoinTree smallest = null;
    for (int i = 0; i < parts.size(); i++) {
      for (int j = i + 1; j < parts.size(); j++) {
        JoinTree joined = costs.join(parts.get(i), parts.get(j), allowCross);
        if (joined != null
            && (smallest == null || joined.stats().rowCount() < smallest.stats().rowCount())) {
          smallest = joined;
        }
      }
    }
    return smallest;
  }
}
