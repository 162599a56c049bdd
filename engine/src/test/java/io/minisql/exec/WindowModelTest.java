package io.minisql.exec;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.expression.Alias;
import io.minisql.expression.Comparison;
import io.minisql.expression.Expression;
import io.minisql.expression.FrameBound;
import io.minisql.expression.FrameBound.Kind;
import io.minisql.expression.Literal;
import io.minisql.expression.SortOrder;
import io.minisql.expression.WindowAggregate;
import io.minisql.expression.WindowCall;
import io.minisql.expression.WindowFunctionCall;
import io.minisql.expression.WindowSpec;
import io.minisql.expression.WindowSpec.Exclusion;
import io.minisql.expression.WindowSpec.Frame;
import io.minisql.expression.WindowSpec.Unit;
import io.minisql.function.UserAggregate;
import io.minisql.function.WindowFunction;
import io.minisql.plan.Filter;
import io.minisql.plan.Relation;
import io.minisql.plan.Window;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.type.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Compares windows over every vector layout with frames that plain Java walks row by row. */
class WindowModelTest {
  private static final int PARTITION = 0;
  private static final int KEY = 1;
  private static final int VALUE = 2;
  private static final int CASES = 300;

  static {
    Plans.FUNCTIONS.registerAggregate(
        "sorted_texts", List.of(DataType.VARCHAR), DataType.VARCHAR, new SortedTexts());
  }

  /** Its result shows each value that was lost or merged twice. */
  private static final class SortedTexts implements UserAggregate<List<String>, String> {
    @Override
    public List<String> state() {
      return new ArrayList<>();
    }

    @Override
    public List<String> add(List<String> state, String value) {
      state.add(value);
      return state;
    }

    @Override
    public List<String> merge(List<String> state, List<String> other) {
      state.addAll(other);
      return state;
    }

    @Override
    public Object result(List<String> state) {
      return state.stream().sorted().toList().toString();
    }
  }

  @Test
  void aggregatesEachFrame() {
    for (int seed = 0; seed < CASES; seed++) {
      RandomData random = new RandomData(seed);
      String name = random.oneOf(List.of("count", "min", "max", "sum", "sorted_texts"));
      DataType valueType =
          random.oneOf(
              switch (name) {
                case "sum" ->
                    List.of(
                        DataType.decimal(9, 2), DataType.decimal(20, 4), DataType.decimal(30, 4));
                case "sorted_texts" -> List.of(DataType.VARCHAR);
                default -> RandomData.TYPES;
              });
      List<List<Object>> rows = new ArrayList<>();
      Relation table =
          random.table(
              List.of(random.oneOf(RandomData.TYPES), random.oneOf(RandomData.TYPES), valueType),
              4,
              60,
              rows);
      int preceding = random.oneOf(List.of(0, 1, 9, 500));
      int following = random.oneOf(List.of(0, 2, 30));
      boolean distinct = random.below(3) == 0;
      boolean withoutPeers = random.below(3) == 0;
      Frame frame =
          new Frame(
              Unit.GROUPS,
              bound(Kind.PRECEDING, preceding),
              bound(Kind.FOLLOWING, following),
              withoutPeers ? Exclusion.GROUP : Exclusion.NO_OTHERS);
      WindowCall call =
          new WindowAggregate(
              Plans.aggregate(name, distinct, table.output().get(VALUE)),
              window(table, true, frame));

      List<List<Object>> actual =
          Plans.run(
              new Window(List.of(new Alias(call, "w")), table), OperatorModelTest.settings(random));

      assertThat(actual).as("seed " + seed).hasSameSizeAs(rows);
      for (List<Object> row : actual) {
        List<List<Object>> partition = partitionOf(row, rows);
        TreeSet<Object> keys = new TreeSet<>(Values::compare);
        partition.forEach(other -> keys.add(other.get(KEY)));
        Collection<Object> values = distinct ? new TreeSet<>(Values::compare) : new ArrayList<>();
        for (List<Object> other : partition) {
          int distance = keys.headSet(other.get(KEY)).size() - keys.headSet(row.get(KEY)).size();
          if (distance >= -preceding
              && distance <= following
              && !(withoutPeers && distance == 0)
              && other.get(VALUE) != null) {
            values.add(other.get(VALUE));
          }
        }
        Object expected = aggregate(name, values);
        assertThat(Values.compare(row.get(3), expected))
            .as("seed %s: %s, not %s", seed, row, expected)
            .isZero();
      }
    }
  }

  @Test
  void keepsTheFirstRanks() {
    for (int seed = 0; seed < CASES; seed++) {
      RandomData random = new RandomData(seed);
      List<List<Object>> rows = new ArrayList<>();
      Relation table =
          random.table(
              List.of(random.oneOf(RandomData.TYPES), random.oneOf(RandomData.TYPES)), 4, 80, rows);
      boolean ascending = random.below(2) == 0;
      int limit = 1 + random.below(6);
      Alias rank =
          new Alias(
              new WindowFunctionCall(
                  WindowFunction.RANK,
                  List.of(),
                  false,
                  window(table, ascending, Frame.standard())),
              "r");
      Expression wanted =
          new Comparison(Comparison.Operator.LESS_OR_EQUAL, rank.toAttribute(), Literal.of(limit));

      List<List<Object>> expected = new ArrayList<>();
      for (List<Object> row : rows) {
        long before =
            partitionOf(row, rows).stream()
                .filter(
                    other ->
                        Values.compare(other.get(KEY), row.get(KEY)) * (ascending ? 1 : -1) < 0)
                .count();
        if (before < limit) {
          expected.add(Arrays.asList(row.get(PARTITION), row.get(KEY), before + 1));
        }
      }
      assertThat(
              Plans.run(
                  new Filter(wanted, new Window(List.of(rank), table)),
                  OperatorModelTest.settings(random)))
          .as("seed " + seed)
          .containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  private static List<List<Object>> partitionOf(List<Object> row, List<List<Object>> rows) {
    return rows.stream()
        .filter(other -> Values.compare(other.get(PARTITION), row.get(PARTITION)) == 0)
        .toList();
  }

  private static Object aggregate(String name, Collection<Object> values) {
    return switch (name) {
      case "count" -> (long) values.size();
      case "min" -> values.stream().min(Values::compare).orElse(null);
      case "max" -> values.stream().max(Values::compare).orElse(null);
      case "sum" ->
          values.stream().map(BigDecimal.class::cast).reduce(BigDecimal::add).orElse(null);
      default -> Bytes.of(values.stream().map(Object::toString).sorted().toList().toString());
    };
  }

  private static WindowSpec window(Relation table, boolean ascending, Frame frame) {
    return new WindowSpec(
        List.of(table.output().get(PARTITION)),
        List.of(new SortOrder(table.output().get(KEY), ascending)),
        frame);
  }

  private static FrameBound bound(Kind kind, long offset) {
    return new FrameBound(kind, List.of(new Literal(offset, DataType.BIGINT)));
  }
}
