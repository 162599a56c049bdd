package io.minisql.function;

import static org.assertj.core.api.Assertions.assertThat;

import io.minisql.function.FunctionRegistry.Argument;
import io.minisql.type.DataType;
import java.util.List;
import org.junit.jupiter.api.Test;

class TypeRulesTest {
  private static final DataType MONEY = DataType.decimal(15, 2);
  private static final List<DataType> TYPES =
      List.of(
          DataType.NULL,
          DataType.BOOLEAN,
          DataType.TINYINT,
          DataType.INTEGER,
          DataType.BIGINT,
          DataType.REAL,
          DataType.DOUBLE,
          MONEY,
          DataType.decimal(38, 30),
          DataType.VARCHAR,
          DataType.varchar(3),
          DataType.BINARY,
          DataType.DATE,
          DataType.TIME,
          DataType.TIMESTAMP,
          DataType.TIMESTAMP_TZ,
          DataType.INTERVAL_DAY_TIME,
          DataType.array(DataType.INTEGER),
          DataType.array(MONEY));

  @Test
  void commonTypeIsSymmetricAndReachable() {
    for (DataType a : TYPES) {
      for (DataType b : TYPES) {
        DataType common = TypeRules.commonType(a, b);
        assertThat(TypeRules.commonType(b, a)).isEqualTo(common);
        assertThat(common == null || TypeRules.canCoerce(a, common))
            .as("%s with %s", a, b)
            .isTrue();
      }
    }
  }

  @Test
  void numbersWiden() {
    assertThat(TypeRules.commonType(DataType.BIGINT, MONEY)).isEqualTo(DataType.decimal(21, 2));
    assertThat(TypeRules.commonType(DataType.REAL, DataType.INTEGER)).isEqualTo(DataType.DOUBLE);
    assertThat(TypeRules.commonType(DataType.DATE, DataType.INTEGER)).isNull();
    assertThat(TypeRules.canCoerce(DataType.BIGINT, DataType.INTEGER)).isFalse();
  }

  @Test
  void losslessCastsKeepEveryValue() {
    assertThat(Casts.isLossless(DataType.INTEGER, MONEY)).isTrue();
    assertThat(Casts.isLossless(DataType.BIGINT, MONEY)).isFalse();
    assertThat(Casts.isLossless(DataType.BIGINT, DataType.DOUBLE)).isFalse();
    assertThat(Casts.isLossless(DataType.VARCHAR, DataType.varchar(3))).isFalse();
    assertThat(Casts.isLossless(DataType.varchar(3), DataType.VARCHAR)).isTrue();
  }

  @Test
  void decimalOperatorsKeepTheirOperandsTypes() {
    assertThat(bind("+", DataType.INTEGER, MONEY).parameterTypes())
        .containsExactly(DataType.decimal(10, 0), MONEY);
    assertThat(bind("+", DataType.INTEGER, MONEY).returnType()).isEqualTo(DataType.decimal(16, 2));
    assertThat(bind("*", MONEY, MONEY).returnType()).isEqualTo(DataType.decimal(30, 4));
    assertThat(bind("/", DataType.decimal(38, 4), DataType.decimal(38, 4)).returnType())
        .isEqualTo(DataType.decimal(38, 12));
  }

  private static BoundFunction bind(String operator, DataType left, DataType right) {
    return new FunctionRegistry()
        .bindScalar(
            operator,
            List.of(new Argument(left, null), new Argument(right, null)),
            TestExpressions.ZONE);
  }
}
