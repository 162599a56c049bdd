package io.minisql.tree;

import java.util.List;

/** Rules that run in order, once or until the tree stops changing. */
public record RuleBatch<T extends TreeNode<T>>(
    String name, Repetition repetition, List<? extends Rule<T>> rules) {

  /** How often a batch runs. */
  public enum Repetition {
    ONCE(1),
    FIXED_POINT(100);

    final int maxPasses;

    Repetition(int maxPasses) {
      this.maxPasses = maxPasses;
    }
  }

  public static <T extends TreeNode<T>> RuleBatch<T> once(
      String name, List<? extends Rule<T>> rules) {
    return new RuleBatch<>(name, Repetition.ONCE, rules);
  }

  public static <T extends TreeNode<T>> RuleBatch<T> fixedPoint(
      String name, List<? extends Rule<T>> rules) {
    return new RuleBatch<>(name, Repetition.FIXED_POINT, rules);
  }
}
