package io.minisql.storage.rows;

/**
 * A transaction as its stamps know it.
 *
 * <p>A stamp is 0 for "none", a time once committed, or until then a negative mark that holds the
 * transaction's id and the number of the writing statement, its command. A commit takes one time
 * for each command, so that a result still open can tell earlier writes of its own from later ones.
 */
public final class Author {
  /** The delete stamp of a row that nobody can see. It is the clock's first time. */
  public static final long DEAD = 1;

  private static final int COMMAND_BITS = 27;
  public static final int MAX_COMMAND = (1 << COMMAND_BITS) - 1;

  private long firstMark;
  private long firstTime;

  /** Called at the first write. Ids may wrap around. */
  public void identify(long id) {
    firstMark = Long.MIN_VALUE | id << COMMAND_BITS;
  }

  public boolean hasWritten() {
    return firstMark != 0;
  }

  public long mark(int command) {
    return firstMark + command;
  }

  public static int commandOf(long mark) {
    return (int) (mark & MAX_COMMAND);
  }

  /** Whether a negative stamp is this transaction's. */
  public boolean owns(long mark) {
    return (mark & ~(long) MAX_COMMAND) == firstMark;
  }

  /** Called before any mark becomes a time; the release of that stamp publishes it. */
  public void commitAt(long time) {
    firstTime = time;
  }

  public long timeOf(long mark) {
    return firstTime + commandOf(mark);
  }

  boolean wroteBefore(long stamp, int command) {
    return stamp < 0
        ? owns(stamp) && commandOf(stamp) < command
        : firstTime != 0 && stamp >= firstTime && stamp < firstTime + command;
  }
}
