package io.minisql.optimizer.support;

import io.minisql.expression.AggregateCall;
import io.minisql.expression.Call;
import io.minisql.expression.Cast;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.function.BoundAggregate;
import io.minisql.function.BoundFunction;
import io.minisql.function.FunctionRegistry;
import io.minisql.type.DataType;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Makes calls of the functions that rules introduce. */
public record Calls(FunctionRegistry functions, ZoneId zone) {
  public Expression scalar(String name, List<? extends Expression> arguments) {
    List<FunctionRegistry.Argument> described = new ArrayList<>();
    for (Expression argument : arguments) {
      Object constant = argument instanceof Literal literal ? literal.value() : null;
      described.add(new FunctionRegistry.Argument(argument.dataType(), constant));
    }
    BoundFunction function = functions.bindScalar(name, described, zone);
    return new Call(function, converted(arguments, function.parameterTypes()));
  }

  public AggregateCall aggregate(String name, Expression input) {
    BoundAggregate function = functions.bindAggregate(name, List.of(input.dataType()));
    return new AggregateCall(function, converted(List.of(input), function.parameterTypes()));
  }

  public Expression cast(Expression value, DataType type) {
    return Cast.to(type, value, zone);
  }

  private List<Expression> converted(List<? extends Expression> values, List<DataType> types) {
    return IntStream.range(0, values.size())
        .mapToObj(i -> cast(values.get(i), types.get(i)))
        .toList();
  }
}
