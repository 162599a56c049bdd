package io.minisql.function;

import io.minisql.error.MiniSqlException;
import io.minisql.function.FunctionRegistry.Argument;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.type.TypeKind;
import io.minisql.type.Values;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Evaluates SQL expressions over literals with the function package alone. */
final class TestExpressions {
  static final ZoneId ZONE = ZoneId.of("Europe/Berlin");

  private static final Pattern TOKEN = Pattern.compile("'(?:[^']|'')*'|[\\w.]+|\\|\\||\\S");
  private static final List<Set<String>> PRECEDENCE =
      List.of(
          Set.of("=", ">", "LIKE", "ILIKE"), Set.of("||"), Set.of("+", "-"), Set.of("*", "/", "%"));

  private final FunctionRegistry registry;
  private final Deque<String> tokens = new ArrayDeque<>();
  private Argument row;

  private TestExpressions(FunctionRegistry registry) {
    this.registry = registry;
  }

  /** An aggregate's argument is evaluated with {@code x} as 1, 3, 5 and NULL. */
  static Argument evaluate(FunctionRegistry registry, String sql) {
    TestExpressions parser = new TestExpressions(registry);
    for (Matcher matcher = TOKEN.matcher(sql); matcher.find(); ) {
      parser.tokens.add(matcher.group());
    }
    Argument value = parser.binary(0);
    if (!parser.tokens.isEmpty()) {
      throw new IllegalArgumentException("Unread: " + parser.tokens);
    }
    return value;
  }

  static String text(FunctionRegistry registry, String sql) {
    Argument value = evaluate(registry, sql);
    return value.constant() == null ? null : ValueText.format(value.constant(), value.type(), ZONE);
  }

  private Argument binary(int level) {
    if (level == PRECEDENCE.size()) {
      return primary();
    }
    Argument left = binary(level + 1);
    while (!tokens.isEmpty() && PRECEDENCE.get(level).contains(tokens.peek())) {
      String operator = tokens.pop();
      List<Argument> operands = new ArrayList<>(List.of(left, binary(level + 1)));
      if (accept("ESCAPE")) {
        operands.add(primary());
      }
      left =
          operator.matches("[=>]")
              ? compare(operator, left, operands.get(1))
              : call(operator, operands);
    }
    return left;
  }

  private Argument primary() {
    String token = tokens.pop();
    if (token.startsWith("'")) {
      return string(token.substring(1, token.length() - 1).replace("''", "'"));
    }
    if (Character.isDigit(token.charAt(0))) {
      return number(new BigDecimal(token));
    }
    return switch (token) {
      case "(" -> list(")").get(0);
      case "-" -> call("negate", List.of(primary()));
      case "x" -> row;
      case "NULL" -> new Argument(DataType.NULL, null);
      case "TRUE", "FALSE" -> new Argument(DataType.BOOLEAN, token.equals("TRUE"));
      case "DATE", "TIME", "TIMESTAMP" -> cast(primary(), type(token));
      case "INTERVAL" -> cast(primary(), type(token + tokens.pop() + tokens.pop() + tokens.pop()));
      default -> application(token, tokens.pop());
    };
  }

  private Argument application(String name, String bracket) {
    if (name.equals("CAST")) {
      Argument value = list("AS").get(0);
      return cast(value, type(String.join("", untilClosed())));
    }
    if (name.equals("EXTRACT")) {
      Argument unit = string(tokens.pop());
      accept("FROM");
      return call(name, List.of(unit, list(")").get(0)));
    }
    return registry.isAggregate(name)
        ? aggregate(name)
        : call(name, list(bracket.equals("[") ? "]" : ")"));
  }

  private Argument aggregate(String name) {
    List<String> argument = untilClosed();
    List<Argument> rows = new ArrayList<>();
    for (Long value : Arrays.asList(1L, 3L, 5L, null)) {
      TestExpressions parser = new TestExpressions(registry);
      parser.tokens.addAll(argument);
      parser.row = new Argument(DataType.INTEGER, value);
      rows.add(parser.binary(0));
    }
    BoundAggregate bound = registry.bindAggregate(name, List.of(rows.get(0).type()));
    return new Argument(bound.returnType(), TestAggregation.onePhase(bound, rows));
  }

  private List<String> untilClosed() {
    List<String> inside = new ArrayList<>();
    for (int depth = 0; depth > 0 || !accept(")"); inside.add(tokens.pop())) {
      depth += tokens.peek().equals("(") ? 1 : tokens.peek().equals(")") ? -1 : 0;
    }
    return inside;
  }

  private List<Argument> list(String closer) {
    List<Argument> values = new ArrayList<>();
    while (!accept(closer)) {
      values.add(binary(0));
      accept(",");
    }
    return values;
  }

  private boolean accept(String token) {
    return token.equals(tokens.peek()) && tokens.pop() != null;
  }

  private Argument call(String name, List<Argument> arguments) {
    BoundFunction function = registry.bindScalar(name, arguments, ZONE);
    Object[] values = new Object[arguments.size()];
    Arrays.setAll(values, i -> cast(arguments.get(i), function.parameterTypes().get(i)).constant());
    return invoke(function, values);
  }

  static Argument cast(Argument value, DataType type) {
    return invoke(Casts.bind(value.type(), type, ZONE), new Object[] {value.constant()});
  }

  /** Also holds the function to its traits and its type, as generated code relies on them. */
  private static Argument invoke(BoundFunction function, Object[] values) {
    Object result;
    try {
      result = function.invoke(values);
    } catch (MiniSqlException e) {
      if (function.has(BoundFunction.Trait.NEVER_FAILS)) {
        throw new AssertionError(function + " failed", e);
      }
      throw e;
    }
    boolean skipped =
        Arrays.asList(values).contains(null) && !function.has(BoundFunction.Trait.ACCEPTS_NULL);
    boolean allowed =
        result == null
            ? skipped || function.has(BoundFunction.Trait.RETURNS_NULL)
            : result.equals(UserValues.fromUser(result, function.returnType()));
    if (!allowed) {
      throw new AssertionError(function + " returned " + result);
    }
    return new Argument(function.returnType(), result);
  }

  private static Argument compare(String operator, Argument left, Argument right) {
    DataType type = TypeRules.commonType(left.type(), right.type());
    int order = Values.compare(cast(left, type).constant(), cast(right, type).constant());
    boolean unknown = left.constant() == null || right.constant() == null;
    return new Argument(
        DataType.BOOLEAN, unknown ? null : operator.equals("=") ? order == 0 : order > 0);
  }

  private static Argument string(String text) {
    // Inside a larger array, as in a vector.
    Bytes padded = Bytes.of("ab" + text + "abcabcabcabc");
    return new Argument(DataType.VARCHAR, padded.slice(2, padded.length() - 12));
  }

  private static Argument number(BigDecimal value) {
    if (value.scale() == 0 && Values.fitsLong(value)) {
      return new Argument(
          value.longValue() == value.intValue() ? DataType.INTEGER : DataType.BIGINT,
          value.longValue());
    }
    return new Argument(
        DataType.decimal(Math.max(value.precision(), value.scale()), value.scale()), value);
  }

  private static DataType type(String joinedWords) {
    String[] parts = joinedWords.split("[(,)]");
    return switch (parts[0]) {
      case "DECIMAL" -> DataType.decimal(Integer.parseInt(parts[1]), Integer.parseInt(parts[2]));
      case "VARCHAR" -> DataType.varchar(parts.length > 1 ? Integer.parseInt(parts[1]) : 0);
      case "VARBINARY" -> DataType.BINARY;
      case "TIMESTAMPWITHTIMEZONE" -> DataType.TIMESTAMP_TZ;
      case "INTERVALYEARTOMONTH" -> DataType.INTERVAL_YEAR_MONTH;
      case "INTERVALDAYTOSECOND" -> DataType.INTERVAL_DAY_TIME;
      default -> new DataType(TypeKind.valueOf(parts[0]), 0, 0, List.of());
    };
  }
}
