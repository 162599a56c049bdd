package io.minisql.exec;

import io.minisql.config.Settings;
import io.minisql.expression.AggregateCall;
import io.minisql.expression.Attribute;
import io.minisql.expression.Call;
import io.minisql.expression.Cast;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.function.BoundAggregate;
import io.minisql.function.BoundFunction;
import io.minisql.function.FunctionRegistry;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.Relation;
import io.minisql.planner.EnsureRequirements;
import io.minisql.planner.Planner;
import io.minisql.source.ScanRequest;
import io.minisql.source.Split;
import io.minisql.source.StatementContext;
import io.minisql.source.TableSnapshot;
import io.minisql.source.TableSource;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Schema;
import io.minisql.vector.Batch;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds and runs plans without SQL. */
public final class Plans {
  public static final FunctionRegistry FUNCTIONS = new FunctionRegistry();
  private static final ZoneId ZONE = ZoneId.of("UTC");

  private Plans() {}

  public static Relation table(List<DataType> types, List<Split> splits) {
    Schema schema = new Schema(types.stream().map(type -> new Field("c", type)).toList());
    TableSnapshot snapshot =
        new TableSnapshot() {
          @Override
          public Schema schema() {
            return schema;
          }

          @Override
          public List<Split> splits(ScanRequest request) {
            return splits;
          }
        };
    TableSource source =
        new TableSource() {
          @Override
          public String name() {
            return "test";
          }

          @Override
          public TableSnapshot snapshot(StatementContext context) {
            return snapshot;
          }
        };
    return new Relation(source, Attribute.of(schema), splits::size);
  }

  public static Expression call(String name, Expression... arguments) {
    List<FunctionRegistry.Argument> given =
        Stream.of(arguments)
            .map(
                a ->
                    new FunctionRegistry.Argument(
                        a.dataType(), a instanceof Literal literal ? literal.value() : null))
            .toList();
    BoundFunction function = FUNCTIONS.bindScalar(name, given, ZONE);
    return new Call(function, cast(List.of(arguments), function.parameterTypes()));
  }

  public static AggregateCall aggregate(String name, boolean distinct, Expression... arguments) {
    BoundAggregate function = FUNCTIONS.bindAggregate(name, RowBuffer.typesOf(List.of(arguments)));
    return new AggregateCall(
        function, cast(List.of(arguments), function.parameterTypes()), distinct, Literal.TRUE);
  }

  private static List<Expression> cast(List<Expression> arguments, List<DataType> types) {
    return IntStream.range(0, arguments.size())
        .mapToObj(i -> Cast.to(types.get(i), arguments.get(i), ZONE))
        .toList();
  }

  public static Execution start(LogicalPlan plan, StatementContext statement) {
    return Execution.start(
        new EnsureRequirements().apply(new Planner(List.of()).plan(plan)), statement, false);
  }

  public static List<List<Object>> run(LogicalPlan plan, Settings settings) {
    List<List<Object>> rows = new ArrayList<>();
    try (StatementContext statement = new StatementContext(settings, List.of());
        Execution execution = start(plan, statement)) {
      for (Batch batch = execution.next(); batch != null; batch = execution.next()) {
        rows.addAll(RandomData.rows(batch, RowBuffer.typesOf(plan.output())));
      }
    }
    return rows;
  }
}
