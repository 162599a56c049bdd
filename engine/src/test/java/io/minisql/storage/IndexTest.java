package io.minisql.storage;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.storage.definition.ColumnDefinition;
import io.minisql.storage.definition.IndexKind;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.type.Bytes;
import io.minisql.type.DataType;
import io.minisql.type.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Indexes give what filtering and sorting the rows would, for every kind of value. */
class IndexTest {
  private final Random random = new Random(7);
  private final Client client = new Client(new Store());

  static List<DataType> types() {
    return List.of(
        DataType.BIGINT,
        DataType.DOUBLE,
        DataType.BINARY,
        DataType.BOOLEAN,
        DataType.decimal(38, 2),
        DataType.array(DataType.BINARY));
  }

  private Object value(DataType type) {
    return switch (type.kind()) {
      case BIGINT -> random.nextLong() >> random.nextInt(64);
      case BOOLEAN -> random.nextBoolean();
      case DOUBLE ->
          List.of(0.0, -0.0, Double.NaN, Double.NEGATIVE_INFINITY, random.nextGaussian(), 1e300)
              .get(random.nextInt(6));
      case DECIMAL ->
          new BigDecimal(new BigInteger(random.nextInt(120), random), 2)
              .multiply(BigDecimal.valueOf(random.nextBoolean() ? 1 : -1));
      case BINARY -> {
        byte[] bytes = new byte[random.nextInt(12)];
        for (int index = 0; index < bytes.length; index++) {
          bytes[index] = (byte) (random.nextInt(4) - 1);
        }
        yield Bytes.of(bytes);
      }
      default -> Stream.generate(() -> value(type.element())).limit(random.nextInt(3)).toList();
    };
  }

  private Object pick(List<Object> values) {
    return random.nextInt(8) == 0 ? null : values.get(random.nextInt(values.size()));
  }

  @ParameterizedTest
  @MethodSource("types")
  void rangesMatchAFilter(DataType type) {
    List<Object> few = Stream.generate(() -> value(type)).limit(5).toList();
    List<Object> many = Stream.generate(() -> value(type)).limit(300).toList();
    List<ColumnDefinition> columns =
        List.of(ColumnDefinition.of("a", type), ColumnDefinition.of("b", type));
    client.run(s -> s.editor().createTable(QualifiedName.of("t"), columns));
    for (List<Boolean> directions :
        List.of(List.of(false, false), List.of(true, false), List.of(false, true))) {
      client.alter("t", t -> t.addIndex(null, IndexKind.INDEX, List.of("a", "b"), directions));
    }
    for (int round = 0; round < 3; round++) {
      for (int row = 0; row < 2500; row++) {
        client.insert("t", pick(few), pick(many));
      }
      Object gone = few.get(round);
      client.where("t", row -> Values.compare(row[0], gone) == 0, row -> null);
      List<List<Object>> rows = client.rows("t");
      for (int probe = 0; probe < 40; probe++) {
        boolean prefixed = random.nextBoolean();
        List<Object> ends = prefixed ? many : few;
        KeyRange range =
            new KeyRange(
                prefixed ? Arrays.asList(pick(few)) : List.of(),
                random.nextBoolean() ? pick(ends) : null,
                random.nextBoolean(),
                random.nextBoolean() ? pick(ends) : null,
                random.nextBoolean());
        client.run(
            s -> check(s, Client.table(s, "t").indexes().get(random.nextInt(3)), range, rows));
      }
    }
  }

  private void check(
      StoreStatement statement, Index index, KeyRange range, List<List<Object>> rows) {
    Comparator<List<Object>> order = (left, right) -> 0;
    for (int column = 0; column < 2; column++) {
      int at = column;
      Comparator<List<Object>> next = (left, right) -> Values.compare(left.get(at), right.get(at));
      order = order.thenComparing(index.definition().descending().get(at) ? next.reversed() : next);
    }
    boolean backwards = random.nextBoolean();
    List<List<Object>> expected =
        rows.stream()
            .filter(row -> holds(range, row))
            .sorted(backwards ? order.reversed() : order)
            .toList();
    List<List<Object>> found = new ArrayList<>();
    IndexCursor cursor = statement.scan(index, range, backwards);
    for (long rowId = cursor.next(); rowId >= 0; rowId = cursor.next()) {
      found.add(Arrays.asList(statement.fetch(index.table(), rowId)));
    }
    assertThat(Values.compare(found, expected)).as("%s in %s", range, index.definition()).isZero();
  }

  private static boolean holds(KeyRange range, List<Object> row) {
    for (Object wanted : range.prefix()) {
      if (wanted == null || Values.compare(wanted, row.get(0)) != 0) {
        return false;
      }
    }
    Object value = row.get(range.prefix().size());
    if (value == null) {
      return range.low() == null && range.high() == null;
    }
    return (range.low() == null
            || Values.compare(range.low(), value) < (range.lowIncluded() ? 1 : 0))
        && (range.high() == null
            || Values.compare(value, range.high()) < (range.highIncluded() ? 1 : 0));
  }

  @Test
  void findsEveryKeyAfterScatteredDeletesAndCompaction() {
    Store store = new Store();
    Client owner = new Client(store);
    owner.create("t", "id", "n");
    owner.load("t", 0, 70_000);
    BitSet kept = new BitSet();
    random.ints(20_000, 0, 50_000).forEach(kept::set);
    owner.where("t", row -> !kept.get(((Long) row[0]).intValue()), row -> null);
    store.compact();
    for (int id = 0; id < 70_000; id++) {
      assertThat(owner.get("t", id)).isEqualTo(kept.get(id) ? Client.row(id, id) : null);
    }
  }
}
