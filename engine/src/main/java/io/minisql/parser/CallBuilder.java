package io.minisql.parser;

import io.minisql.expression.Expression;
import io.minisql.expression.GroupingCall;
import io.minisql.expression.Literal;
import io.minisql.expression.UnresolvedAttribute;
import io.minisql.expression.UnresolvedFunction;
import io.minisql.parser.grammar.SqlGrammar.CallArgumentsContext;
import io.minisql.parser.grammar.SqlGrammar.CallContext;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Builds function calls, and gives those with keywords between their arguments the ordinary form.
 */
final class CallBuilder {
  /**
   * Functions whose first argument may be a unit written as a bare word, and their argument counts.
   */
  private static final Map<String, Integer> UNIT_FIRST =
      Map.of("dateadd", 3, "timestampadd", 3, "datediff", 3, "timestampdiff", 3, "date_trunc", 2);

  private final Source source;
  private final ExpressionBuilder expressions;

  CallBuilder(Source source, ExpressionBuilder expressions) {
    this.source = source;
    this.expressions = expressions;
  }

  Expression call(CallContext tree) {
    Expression call = withoutWindow(tree);
    if (tree.over() != null) {
      return new WindowBuilder(source, expressions).over(call, tree.over());
    }
    if (tree.nullTreatment() != null) {
      throw source.syntaxError("IGNORE NULLS and RESPECT NULLS need OVER", tree.nullTreatment());
    }
    String name = source.name(tree.functionName());
    boolean grouping = name.equalsIgnoreCase("grouping") || name.equalsIgnoreCase("grouping_id");
    return grouping && call instanceof UnresolvedFunction keys
        ? new GroupingCall(keys.inputs())
        : call;
  }

  private Expression withoutWindow(CallContext tree) {
    String name = source.name(tree.functionName());
    String key = name.toLowerCase(Locale.ROOT);
    Expression filter = tree.filter == null ? Literal.TRUE : expressions.build(tree.filter);
    CallArgumentsContext arguments = tree.callArguments();
    if (arguments == null) {
      if (!key.equals("count")) {
        throw source.syntaxError("only count takes *", tree);
      }
      return new UnresolvedFunction(name, List.of(), false, filter);
    }
    List<Expression> inputs = expressions.buildAll(arguments.inputs);
    if (arguments.from != null) {
      name = addKeywordArguments(key, inputs, arguments);
    } else if (arguments.side != null) {
      throw source.syntaxError("expected FROM after " + arguments.side.getText(), arguments);
    } else if (inputs.isEmpty() && key.equals("count")) {
      throw source.syntaxError("count takes * or an expression", tree);
    } else if (inputs.size() == UNIT_FIRST.getOrDefault(key, -1)) {
      inputs.set(0, unit(inputs.get(0)));
    }
    return new UnresolvedFunction(name, inputs, arguments.DISTINCT() != null, filter);
  }

  /** Completes the inputs, and returns the name of the function that takes them. */
  private String addKeywordArguments(
      String name, List<Expression> inputs, CallArgumentsContext tree) {
    Expression from = expressions.build(tree.from);
    if (name.equals("trim") && inputs.size() <= 1 && tree.length == null) {
      inputs.add(0, from);
      return tree.LEADING() != null ? "ltrim" : tree.TRAILING() != null ? "rtrim" : name;
    }
    boolean substring = name.equals("substring") || name.equals("substr");
    boolean extract = name.equals("extract") && tree.length == null;
    if (inputs.size() != 1 || tree.side != null || !(substring || extract)) {
      throw source
          .syntaxError("FROM does not belong in this call", tree)
          .hint(
              "It is for EXTRACT(unit FROM x), SUBSTRING(x FROM i FOR n) and TRIM(BOTH c FROM x).");
    }
    if (extract) {
      inputs.set(0, unit(inputs.get(0)));
    }
    inputs.add(from);
    if (tree.length != null) {
      inputs.add(expressions.build(tree.length));
    }
    return name;
  }

  private static Expression unit(Expression written) {
    return written instanceof UnresolvedAttribute word && word.nameParts().size() == 1
        ? Literal.of(word.name().toLowerCase(Locale.ROOT)).at(written.origin())
        : written;
  }
}
