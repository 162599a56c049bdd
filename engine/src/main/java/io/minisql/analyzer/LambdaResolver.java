package io.minisql.analyzer;

import io.minisql.error.MiniSqlException;
import io.minisql.error.SqlError;
import io.minisql.expression.AggregateCall;
import io.minisql.expression.Expression;
import io.minisql.expression.HigherOrderCall;
import io.minisql.expression.LambdaVariable;
import io.minisql.expression.Literal;
import io.minisql.expression.UnresolvedFunction;
import io.minisql.expression.UnresolvedLambda;
import io.minisql.expression.WindowCall;
import io.minisql.function.HigherOrderFunction;
import io.minisql.plan.SubqueryExpression;
import io.minisql.type.DataType;
import io.minisql.type.Flavor;
import io.minisql.type.TypeKind;
import java.util.ArrayList;
import java.util.List;

/** Binds a call that takes a lambda, whose body is resolved once the inputs' types are known. */
final class LambdaResolver {
  private final ExpressionResolver resolver;
  private final TypeCoercion coercion;
  private final UnresolvedFunction call;
  private final HigherOrderFunction function;
  private final List<Expression> children = new ArrayList<>();

  LambdaResolver(ExpressionResolver resolver, TypeCoercion coercion, UnresolvedFunction call) {
    HigherOrderFunction named = HigherOrderFunction.named(call.functionName());
    if (named == null) {
      throw SqlError.TYPE_MISMATCH.with(
          call.functionName() + " is no function that takes a lambda");
    }
    this.resolver = resolver;
    this.coercion = coercion;
    this.call = call;
    this.function = named;
  }

  static boolean takesLambda(UnresolvedFunction call) {
    for (Expression input : call.children()) {
      if (input instanceof UnresolvedLambda) {
        return true;
      }
    }
    return false;
  }

  Expression resolve() {
    int lambdas = call.inputs().size() - function.inputCount();
    if (call.distinct()
        || call.filter() != Literal.TRUE
        || lambdas < 1
        || lambdas > (function == HigherOrderFunction.AGGREGATE ? 2 : 1)) {
      throw function.misused();
    }
    for (Expression written : call.inputs().subList(0, function.inputCount())) {
      Expression input = resolver.resolve(written);
      boolean isStart = function == HigherOrderFunction.AGGREGATE && !children.isEmpty();
      children.add(isStart ? input : collection(input));
    }
    DataType type = addLambdas(children.get(0).dataType());
    return new HigherOrderCall(function, children, resolver.variableCount(), type);
  }

  private Expression collection(Expression input) {
    DataType type = input.dataType();
    if (type.is(TypeKind.NULL)) {
      return coercion.cast(
          input, function.takesMaps() ? DataType.map(type, type) : DataType.array(type));
    }
    if (!type.is(TypeKind.ARRAY) || type.is(Flavor.MAP) != function.takesMaps()) {
      throw function.misused().at(input.origin());
    }
    return input;
  }

  /** Gives the call's type. */
  private DataType addLambdas(DataType input) {
    DataType element = input.element();
    return switch (function) {
      case TRANSFORM -> DataType.array(add(body(0, 1, element, DataType.INTEGER)));
      case FILTER -> addCondition(body(0, 1, element, DataType.INTEGER), input);
      case EXISTS, FORALL -> addCondition(body(0, 1, element), DataType.BOOLEAN);
      case AGGREGATE -> addFold(element);
      case ZIP_WITH ->
          DataType.array(add(body(0, 2, element, children.get(1).dataType().element())));
      case ARRAY_SORT -> {
        Expression order = body(0, 2, element, element);
        if (!order.dataType().isInteger()) {
          throw function.misused();
        }
        add(order);
        yield input;
      }
      case TRANSFORM_KEYS ->
          DataType.map(add(body(0, 2, input.key(), input.value())), input.value());
      case TRANSFORM_VALUES ->
          DataType.map(input.key(), add(body(0, 2, input.key(), input.value())));
      case MAP_FILTER -> addCondition(body(0, 2, input.key(), input.value()), input);
      case MAP_ZIP_WITH -> addMerge(input, children.get(1).dataType());
    };
  }

  /** The total takes a type that holds both its start and the first step's result. */
  private DataType addFold(DataType element) {
    Expression start = children.get(1);
    DataType total =
        TypeCoercion.withRoomToGrow(
            TypeCoercion.commonType(List.of(start, body(0, 2, start.dataType(), element))));
    children.set(1, coercion.cast(start, total));
    add(coercion.cast(body(0, 2, total, element), total));
    return call.inputs().size() > children.size() ? add(body(1, 1, total)) : total;
  }

  private DataType addMerge(DataType left, DataType right) {
    DataType key =
        TypeCoercion.commonType(List.of(Literal.nullOf(left.key()), Literal.nullOf(right.key())));
    children.replaceAll(map -> coercion.cast(map, DataType.map(key, map.dataType().value())));
    return DataType.map(key, add(body(0, 3, key, left.value(), right.value())));
  }

  private DataType add(Expression body) {
    children.add(body);
    return body.dataType();
  }

  private DataType addCondition(Expression body, DataType result) {
    add(coercion.condition(body));
    return result;
  }

  /** One of the call's lambdas, which must take at least so many of these parameters. */
  private Expression body(int index, int required, DataType... types) {
    if (!(call.inputs().get(function.inputCount() + index) instanceof UnresolvedLambda lambda)
        || lambda.parameters().size() < required
        || lambda.parameters().size() > types.length) {
      throw function.misused();
    }
    Expression body =
        resolver.withVariables(lambda.parameters(), List.of(types)).resolve(lambda.child(0));
    for (Expression part : body.collect(Expression.class)) {
      boolean overRows =
          part instanceof AggregateCall
              || part instanceof WindowCall
              || part instanceof SubqueryExpression
              || part instanceof GeneratedValue;
      if (overRows && readsVariable(part)) {
        throw misplacedVariable().at(part.origin());
      }
    }
    return body;
  }

  /** Whether it reads a parameter of a lambda around it, and not only those of its own lambdas. */
  private static boolean readsVariable(Expression part) {
    return part.collect(LambdaVariable.class).stream()
            .mapToInt(LambdaVariable::slot)
            .min()
            .orElse(Integer.MAX_VALUE)
        < part.collect(HigherOrderCall.class).stream()
            .mapToInt(HigherOrderCall::firstSlot)
            .min()
            .orElse(Integer.MAX_VALUE);
  }

  static MiniSqlException misplacedVariable() {
    return SqlError.INVALID_QUERY.with(
        "A lambda's parameter cannot be used in an aggregate, a window, a generator or a subquery");
  }
}
