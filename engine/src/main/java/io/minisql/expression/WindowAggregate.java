package io.minisql.expression;

import io.minisql.type.DataType;
import java.util.List;

/**
 * An aggregate over each row's frame. The aggregate's own children stand in its place in the tree,
 * so that nothing mistakes it for an aggregate of the query's groups.
 */
public final class WindowAggregate extends WindowCall {
  private final AggregateCall aggregate;

  public WindowAggregate(AggregateCall aggregate, WindowSpec window) {
    super(aggregate.children(), window);
    this.aggregate = aggregate;
  }

  public AggregateCall aggregate() {
    return aggregate;
  }

  @Override
  public String name() {
    return aggregate.function().name();
  }

  @Override
  public WindowCall with(List<Expression> operands, WindowSpec window) {
    return new WindowAggregate((AggregateCall) aggregate.withChildren(operands), window);
  }

  @Override
  public DataType dataType() {
    return aggregate.dataType();
  }

  @Override
  public boolean nullable() {
    return aggregate.nullable();
  }

  @Override
  protected List<?> arguments() {
    return aggregate.arguments();
  }

  @Override
  public String describe() {
    return aggregate + " OVER " + window();
  }
}
