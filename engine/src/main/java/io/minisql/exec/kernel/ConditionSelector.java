package io.minisql.exec.kernel;

import io.minisql.exec.code.Code;
import io.minisql.exec.code.Variable;
import io.minisql.expression.Expression;
import io.minisql.vector.Selection;
import java.util.List;

/** Selects the rows for which a condition is true. */
final class ConditionSelector extends Kernel<Boolean> implements Selector {
  private final Expression condition;
  private int[] output = {};

  ConditionSelector(Expression condition, KernelOptions options) {
    super(List.of(condition), options, true);
    this.condition = condition;
  }

  @Override
  public int select(Columns columns, Selection rows, int[] passed) {
    if (load(columns, rows)) {
      output = passed;
      return run(variantFor(rows), rows);
    }
    int count = 0;
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.row(i);
      if (Boolean.TRUE.equals(interpret(condition, row))) {
        passed[count++] = row;
      }
    }
    return count;
  }

  /** Writes every row and advances past those that pass, so that no branch depends on the data. */
  @Override
  Body<Boolean> generate(ExpressionCompiler compiler) {
    Program program = compiler.program();
    Code passes = compiler.compile(condition).isTrue();
    Code passed = program.object(int[].class, "passed", () -> output);
    Variable count = program.builder().setup().declare(int.class, "kept", Code.of(0));
    compiler.block().add(passed.store(count.get(), program.builder().row()));
    compiler.block().add(count.set(count.get().apply(Code.Op.ADD, passes.as(int.class))));
    return new Body<>(count.get(), true);
  }
}
