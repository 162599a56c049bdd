package io.minisql.plan.statement;

import java.util.List;

/** Begins, ends or sets up transactions. Its steps act on the session, outside any statement. */
public final class TransactionControl extends Statement {
  /** The things that it can do. */
  public enum Action {
    BEGIN,
    COMMIT,
    ROLLBACK,
    SAVEPOINT,
    ROLLBACK_TO,
    RELEASE,
    AUTOCOMMIT_ON,
    AUTOCOMMIT_OFF,
    /** Sets the modes of this and later transactions. */
    SET_MODES
  }

  /** An isolation level or an access mode. */
  public enum Mode {
    READ_COMMITTED,
    REPEATABLE_READ,
    SERIALIZABLE,
    READ_ONLY,
    READ_WRITE
  }

  private final Action action;
  private final String savepoint;
  private final List<Mode> modes;

  public TransactionControl(Action action, String savepoint, List<Mode> modes) {
    this.action = action;
    this.savepoint = savepoint;
    this.modes = List.copyOf(modes);
  }

  public Action action() {
    return action;
  }

  /** Empty unless the action is about a savepoint. */
  public String savepoint() {
    return savepoint;
  }

  public List<Mode> modes() {
    return modes;
  }

  @Override
  protected List<?> arguments() {
    return List.of(action, savepoint, modes);
  }
}
