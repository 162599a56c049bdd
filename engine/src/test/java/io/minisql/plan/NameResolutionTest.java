package io.minisql.plan;

import static io.minisql.plan.Resolver.CASE_INSENSITIVE;
import static io.minisql.plan.Resolver.CASE_SENSITIVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.minisql.expression.Attribute;
import io.minisql.expression.GetField;
import io.minisql.expression.Literal;
import io.minisql.expression.UnresolvedAttribute;
import io.minisql.type.DataType;
import io.minisql.type.Field;
import io.minisql.type.Schema;
import java.util.List;
import org.junit.jupiter.api.Test;

class NameResolutionTest {
  private final Attribute id = Attribute.of("id", DataType.INTEGER, false);
  private final Attribute dotted = Attribute.of("a.b", DataType.INTEGER, false);
  private final Attribute car =
      Attribute.of("car", DataType.struct(List.of(new Field("Speed", DataType.INTEGER))), true);
  private final LogicalPlan table =
      new Subquery(List.of("main", "t"), LocalRelation.empty(List.of(id, dotted, car)));

  @Test
  void findsAColumnWithOrWithoutItsScope() {
    assertThat(table.resolve(List.of("ID"), CASE_INSENSITIVE)).contains(id);
    assertThat(table.resolve(List.of("main", "T", "id"), CASE_INSENSITIVE)).contains(id);
    assertThat(table.resolve(List.of("main", "id"), CASE_INSENSITIVE)).isEmpty();
  }

  @Test
  void theResolverDecidesWhatMatches() {
    assertThat(table.resolve(List.of("ID"), CASE_SENSITIVE)).isEmpty();
    assertThat(table.resolve(List.of("i"), String::startsWith)).contains(id);
  }

  @Test
  void backticksProtectDots() {
    assertThat(table.resolveQuoted("t.`a.b`", CASE_INSENSITIVE)).contains(dotted);
    assertThat(table.resolveQuoted("a.b", CASE_INSENSITIVE)).isEmpty();
  }

  @Test
  void reachesIntoStructs() {
    assertThat(table.resolveQuoted("t.car.speed", CASE_INSENSITIVE).orElseThrow().unaliased())
        .isEqualTo(new GetField(car, 0));
    assertThatThrownBy(() -> table.resolveQuoted("car.sped", CASE_INSENSITIVE))
        .hasMessageContaining("Did you mean \"Speed\"?");
  }

  @Test
  void resolvesASchemaInItsOwnOrder() {
    assertThat(table.resolve(Schema.of(car.toField(), id.toField()), CASE_SENSITIVE))
        .containsExactly(car, id);
  }

  @Test
  void aPlanIsResolvedOnlyWithItsExpressionsAndChildren() {
    LogicalPlan unnamed = new Filter(new UnresolvedAttribute(List.of("id")), table);
    assertThat(table.resolved()).isTrue();
    assertThat(unnamed.childrenResolved()).isTrue();
    assertThat(unnamed.resolved()).isFalse();
    assertThat(new Limit(1, unnamed).childrenResolved()).isFalse();
    assertThat(new Limit(1, unnamed).resolved()).isFalse();
  }

  @Test
  void childrenGiveTheirColumnsAndCanClash() {
    LogicalPlan other = new Subquery(List.of("u"), Columns.renew(table));
    LogicalPlan join = new Join(table, other, JoinType.LEFT_SEMI, Literal.TRUE);
    assertThat(join.resolve(List.of("id"), CASE_INSENSITIVE)).contains(id);
    assertThat(join.resolveChildren(List.of("u", "id"), CASE_INSENSITIVE))
        .contains(other.output().get(0));
    assertThatThrownBy(() -> join.resolveChildren(List.of("id"), CASE_INSENSITIVE))
        .hasMessageContaining("t.id or u.id");
  }
}
