package io.minisql.expression;

import io.minisql.type.DataType;
import java.util.List;

/** One key of an ordering. */
public final class SortOrder extends Expression {
  private final boolean ascending;
  private final boolean nullsFirst;

  public SortOrder(Expression key, boolean ascending, boolean nullsFirst) {
    super(List.of(key));
    this.ascending = ascending;
    this.nullsFirst = nullsFirst;
  }

  /** NULLs sort low. */
  public SortOrder(Expression key, boolean ascending) {
    this(key, ascending, ascending);
  }

  /** Whether rows in the actual order are also in the required one. */
  public static boolean satisfies(List<SortOrder> actual, List<SortOrder> required) {
    return actual.size() >= required.size() && actual.subList(0, required.size()).equals(required);
  }

  public Expression key() {
    return child(0);
  }

  public boolean ascending() {
    return ascending;
  }

  public boolean nullsFirst() {
    return nullsFirst;
  }

  public SortOrder withKey(Expression key) {
    return new SortOrder(key, ascending, nullsFirst);
  }

  @Override
  public DataType dataType() {
    return key().dataType();
  }

  @Override
  public boolean foldable() {
    return false;
  }

  @Override
  protected Expression copy(List<Expression> newChildren) {
    return withKey(newChildren.get(0));
  }

  @Override
  protected List<?> arguments() {
    return List.of(ascending, nullsFirst);
  }

  @Override
  public String describe() {
    String nulls = nullsFirst == ascending ? "" : nullsFirst ? " NULLS FIRST" : " NULLS LAST";
    return key() + (ascending ? " ASC" : " DESC") + nulls;
  }
}
