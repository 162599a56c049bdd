package io.minisql.catalog;

import io.minisql.error.SqlError;
import io.minisql.expression.Call;
import io.minisql.expression.Expression;
import io.minisql.expression.LeafExpression;
import io.minisql.function.BoundFunction;
import io.minisql.function.Invocation;
import io.minisql.plan.TableName;
import io.minisql.storage.Sequence;
import io.minisql.storage.StoreCatalog;
import io.minisql.storage.StoreStatement;
import io.minisql.storage.definition.QualifiedName;
import io.minisql.type.DataType;
import java.util.List;

/** Draws a value from a sequence, through the statement that runs it. */
public final class NextValue extends LeafExpression {
  private final QualifiedName name;

  private NextValue(QualifiedName name) {
    this.name = name;
  }

  /** Looks among the temporary sequences first, and then in the given schema. */
  public static NextValue resolve(TableName written, String schema, StoreCatalog objects) {
    List<String> schemas =
        written.schema() == null
            ? List.of(QualifiedName.TEMPORARY_SCHEMA, schema)
            : List.of(written.schema());
    for (String candidate : schemas) {
      Sequence found = objects.sequence(new QualifiedName(candidate, written.name()));
      if (found != null) {
        return new NextValue(found.definition().name());
      }
    }
    throw SqlError.UNKNOWN_OBJECT
        .with("sequence", written)
        .suggesting(
            written.name(),
            objects.sequences().stream().map(other -> other.definition().name().name()).toList());
  }

  /** The sequence as a statement sees it. */
  public Sequence sequenceIn(StoreCatalog objects) {
    Sequence sequence = objects.sequence(name);
    if (sequence == null) {
      throw SqlError.UNKNOWN_OBJECT.with("sequence", name).at(origin());
    }
    return sequence;
  }

  /** A call that draws for one run of a query. */
  public Expression boundTo(StoreStatement statement) {
    Invocation draw = Invocation.on(new Draw(statement, sequenceIn(statement.catalog())), "next");
    return new Call(
            draw.with(BoundFunction.Trait.NONDETERMINISTIC).bind("nextval", List.of(), dataType()),
            List.of())
        .at(origin());
  }

  @Override
  public DataType dataType() {
    return DataType.BIGINT;
  }

  @Override
  public boolean nullable() {
    return false;
  }

  @Override
  public boolean deterministic() {
    return false;
  }

  @Override
  public boolean canFail() {
    return true;
  }

  @Override
  protected List<?> arguments() {
    return List.of(name);
  }

  @Override
  public String describe() {
    return "NEXT VALUE FOR " + name;
  }

  /** What generated code calls. */
  public record Draw(StoreStatement statement, Sequence sequence) {
    public long next() {
      return statement.nextValue(sequence);
    }
  }
}
