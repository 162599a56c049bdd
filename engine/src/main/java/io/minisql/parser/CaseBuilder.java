package io.minisql.parser;

import io.minisql.error.Origin;
import io.minisql.expression.CaseWhen;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.Literal;
import io.minisql.expression.UnresolvedFunction;
import io.minisql.parser.grammar.SqlGrammar.CaseExpressionContext;
import io.minisql.parser.grammar.SqlGrammar.WhenContext;
import io.minisql.parser.grammar.SqlGrammar.WhenOperandContext;
import io.minisql.type.DataType;
import java.util.ArrayList;
import java.util.List;

/** Builds CASE, with or without an operand. */
record CaseBuilder(Source source, ExpressionBuilder expressions, PredicateBuilder predicates) {
  Expression build(CaseExpressionContext tree) {
    Expression subject = tree.subject == null ? null : expressions.build(tree.subject);
    boolean matchesValues =
        subject != null
            && RowValues.members(subject).size() == 1
            && tree.when().stream()
                .flatMap(when -> when.whenOperand().stream())
                .allMatch(operand -> operand.test() == null);
    List<Expression> parts = new ArrayList<>();
    if (subject != null && matchesValues) {
      parts.add(subject);
    }
    for (WhenContext when : tree.when()) {
      List<WhenOperandContext> operands = when.whenOperand();
      if (subject == null && (operands.size() > 1 || operands.get(0).test() != null)) {
        throw source.syntaxError(
            "only CASE with an operand takes a list or half a test after WHEN", when);
      }
      Expression result = expressions.build(when.expression());
      for (WhenOperandContext operand : operands) {
        parts.add(
            subject == null || matchesValues
                ? expressions.build(operand.expression())
                : condition(subject, operand));
        parts.add(result);
      }
    }
    parts.add(
        tree.otherwise == null ? Literal.nullOf(DataType.NULL) : expressions.build(tree.otherwise));
    return matchesValues
        ? new UnresolvedFunction(UnresolvedFunction.SIMPLE_CASE, parts)
        : new CaseWhen(parts);
  }

  private Expression condition(Expression subject, WhenOperandContext operand) {
    Origin place = source.origin(operand);
    return operand.test() == null
        ? RowValues.compare(
                Comparison.Operator.EQUAL, subject, expressions.build(operand.expression()))
            .at(place)
        : predicates.apply(subject, operand.test(), place);
  }
}
