package io.minisql.tree;

/** A rewrite of a tree. It returns the same object when it has nothing to change. */
@FunctionalInterface
public interface Rule<T extends TreeNode<T>> {
  T apply(T tree);

  default String name() {
    return getClass().getSimpleName();
  }

  /** Whether queries cannot run without it, so that {@code disabled_rules} leaves it on. */
  default boolean required() {
    return false;
  }
}
