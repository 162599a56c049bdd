package io.minisql.analyzer;

import io.minisql.error.SqlError;
import io.minisql.expression.Attribute;
import io.minisql.expression.Expression;
import io.minisql.plan.Generate;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.UnresolvedGenerate;
import io.minisql.tree.Rule;
import io.minisql.type.DataType;
import io.minisql.type.TypeKind;

/** Gives LATERAL VIEW its column, of the array's element type. */
final class ResolveGenerate implements Rule<LogicalPlan> {
  private final Environment environment;

  ResolveGenerate(Environment environment) {
    this.environment = environment;
  }

  @Override
  public LogicalPlan apply(LogicalPlan node) {
    if (!(node instanceof UnresolvedGenerate generate)) {
      return node;
    }
    Expression array = environment.expressionsOf(node).resolve(generate.array());
    if (array.dataType().is(TypeKind.NULL)) {
      array = environment.coercion().cast(array, DataType.array(DataType.NULL));
    }
    if (!array.dataType().is(TypeKind.ARRAY)) {
      throw SqlError.TYPE_MISMATCH
          .with("explode takes an ARRAY, not " + array.dataType())
          .at(array.origin());
    }
    Attribute element =
        Attribute.of(generate.column(), array.dataType().element(), true)
            .withQualifier(generate.qualifier());
    return new Generate(array, element, generate.outer(), node.children().get(0));
  }
}
