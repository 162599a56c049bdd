package io.minisql.parser;

import io.minisql.parser.grammar.SqlGrammar;
import io.minisql.parser.grammar.SqlGrammar.TransactionContext;
import io.minisql.parser.grammar.SqlGrammar.TransactionModeContext;
import io.minisql.plan.LogicalPlan;
import io.minisql.plan.statement.TransactionControl;
import io.minisql.plan.statement.TransactionControl.Action;
import io.minisql.plan.statement.TransactionControl.Mode;
import java.util.Locale;

/** Builds the statements that begin, end and set up transactions. */
final class TransactionBuilder {
  private TransactionBuilder() {}

  static LogicalPlan build(Source source, TransactionContext tree) {
    return new TransactionControl(
        action(source, tree),
        tree.savepoint == null ? "" : source.name(tree.savepoint),
        tree.transactionMode().stream().map(TransactionBuilder::mode).toList());
  }

  private static Action action(Source source, TransactionContext tree) {
    return switch (tree.start.getType()) {
      case SqlGrammar.BEGIN, SqlGrammar.START -> Action.BEGIN;
      case SqlGrammar.COMMIT -> Action.COMMIT;
      case SqlGrammar.ROLLBACK -> tree.savepoint == null ? Action.ROLLBACK : Action.ROLLBACK_TO;
      case SqlGrammar.SAVEPOINT -> Action.SAVEPOINT;
      case SqlGrammar.RELEASE -> Action.RELEASE;
      default -> tree.AUTOCOMMIT() == null ? Action.SET_MODES : autoCommit(source, tree);
    };
  }

  private static Action autoCommit(Source source, TransactionContext tree) {
    return switch (tree.stop.getText().toUpperCase(Locale.ROOT)) {
      case "ON", "TRUE", "1" -> Action.AUTOCOMMIT_ON;
      case "OFF", "FALSE", "0" -> Action.AUTOCOMMIT_OFF;
      default -> throw source.syntaxError("AUTOCOMMIT is either ON or OFF", tree);
    };
  }

  /** A level that minisql lacks becomes the next stricter one. */
  private static Mode mode(TransactionModeContext tree) {
    return switch (tree.stop.getType()) {
      case SqlGrammar.COMMITTED, SqlGrammar.UNCOMMITTED -> Mode.READ_COMMITTED;
      case SqlGrammar.READ, SqlGrammar.SNAPSHOT -> Mode.REPEATABLE_READ;
      case SqlGrammar.SERIALIZABLE -> Mode.SERIALIZABLE;
      case SqlGrammar.ONLY -> Mode.READ_ONLY;
      default -> Mode.READ_WRITE;
    };
  }
}
