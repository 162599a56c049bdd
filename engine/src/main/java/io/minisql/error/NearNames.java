package io.minisql.error;

import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the name that a user most likely meant. */
final class NearNames {
  private NearNames() {}

  static Optional<String> nearest(String name, Collection<String> candidates) {
    String wanted = name.toLowerCase(Locale.ROOT);
    String best = null;
    int bestDistance = Math.min(4, (wanted.length() + 2) / 3) + 1;
    for (String candidate : candidates) {
      if (swapsNeighbours(wanted, candidate.toLowerCase(Locale.ROOT))) {
        return Optional.of(candidate);
      }
      if (Math.abs(candidate.length() - wanted.length()) < bestDistance) {
        int distance = editDistance(wanted, candidate.toLowerCase(Locale.ROOT));
        if (distance < bestDistance && distance < wanted.length()) {
          best = candidate;
          bestDistance = distance;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** The commonest slip of all, though it counts as two edits. */
  private static boolean swapsNeighbours(String from, String to) {
    int at = Arrays.mismatch(from.toCharArray(), to.toCharArray());
    return at >= 0
        && from.length() > Math.max(2, at + 1)
        && to.equals(
            from.substring(0, at) + from.charAt(at + 1) + from.charAt(at) + from.substring(at + 2));
  }

  private static int editDistance(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 1; i <= from.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= to.length(); j++) {
        int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
