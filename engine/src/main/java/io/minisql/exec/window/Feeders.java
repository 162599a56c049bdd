package io.minisql.exec.window;

import io.minisql.exec.kernel.KernelOptions;
import io.minisql.expression.AggregateCall;
import io.minisql.expression.BoundReference;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.function.BoundAggregate;
import io.minisql.type.DataType;
import io.minisql.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The ways into one aggregate: rows to results, rows to states, and states to results. */
record Feeders(Feeder complete, Feeder partial, Feeder merge, DataType stateType) {
  static Feeders of(AggregateCall call, KernelOptions options, Workspace workspace) {
    BoundAggregate.Accumulated accumulated =
        (BoundAggregate.Accumulated) call.function().implementation();
    List<Expression> columns = new ArrayList<>();
    for (Expression input : call.inputs()) {
      columns.add(new BoundReference(columns.size(), input.dataType()));
    }
    Expression filter =
        isFiltered(call) ? new BoundReference(columns.size(), DataType.BOOLEAN) : Literal.TRUE;
    AggregateCall ofRows = new AggregateCall(call.function(), columns, false, filter);
    AggregateCall ofStates =
        new AggregateCall(call.function(), List.of(new BoundReference(0, accumulated.stateType())));
    return new Feeders(
        new Feeder(ofRows, accumulated.input(), accumulated.complete(), options, workspace),
        new Feeder(ofRows, accumulated.input(), accumulated.partial(), options, workspace),
        new Feeder(
            ofStates,
            BoundAggregate.Accumulated.Input.VALUES,
            accumulated.merge(),
            options,
            workspace),
        accumulated.stateType());
  }

  /** The columns that the feeders of rows read: each input, and then any filter. */
  static Vector[] arguments(AggregateCall call, Function<Expression, Vector> evaluate) {
    return Stream.concat(
            call.inputs().stream(), Stream.of(call.filter()).filter(filter -> isFiltered(call)))
        .map(evaluate)
        .toArray(Vector[]::new);
  }

  static boolean isFiltered(AggregateCall call) {
    return !call.filter().equals(Literal.TRUE);
  }
}
