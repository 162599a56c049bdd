package io.minisql;

import io.minisql.plan.BatchStream;
import io.minisql.plan.statement.TransactionControl;
import io.minisql.plan.statement.TransactionControl.Mode;
import io.minisql.storage.Isolation;
import io.minisql.type.Schema;
import io.minisql.vector.Batch;

/** The run of COMMIT and its kin, which act between statements. */
final class ControlRun implements StatementRun {
  private final TransactionControl statement;
  private final Transactions transactions;

  ControlRun(TransactionControl statement, Transactions transactions) {
    this.statement = statement;
    this.transactions = transactions;
  }

  @Override
  public Schema schema() {
    return Schema.of();
  }

  @Override
  public boolean isStreaming() {
    return false;
  }

  @Override
  public BatchStream start() {
    switch (statement.action()) {
      case BEGIN -> transactions.begin(isolation(), readOnly());
      case COMMIT -> transactions.commit();
      case ROLLBACK -> transactions.rollback();
      case SAVEPOINT -> transactions.setSavepoint(statement.savepoint());
      case ROLLBACK_TO -> transactions.rollbackTo(statement.savepoint());
      case RELEASE -> transactions.releaseSavepoint(statement.savepoint());
      case AUTOCOMMIT_ON -> transactions.setAutoCommit(true);
      case AUTOCOMMIT_OFF -> transactions.setAutoCommit(false);
      case SET_MODES -> {
        transactions.setIsolation(isolation());
        transactions.setReadOnly(readOnly());
      }
    }
    return BatchStream.of(Batch.EMPTY);
  }

  private Isolation isolation() {
    for (Mode mode : statement.modes()) {
      if (mode != Mode.READ_ONLY && mode != Mode.READ_WRITE) {
        return Isolation.valueOf(mode.name());
      }
    }
    return transactions.isolation();
  }

  private boolean readOnly() {
    return statement.modes().contains(Mode.READ_ONLY)
        || (transactions.isReadOnly() && !statement.modes().contains(Mode.READ_WRITE));
  }
}
