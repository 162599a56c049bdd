package io.minisql.storage.index;

import io.minisql.storage.rows.Latch;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A B+tree of keys with row ids. Writers hold the store's latch. Readers hold nothing: they read,
 * and try again if the version has moved meanwhile. Nodes are removed when empty, never merged.
 */
final class KeyTree {
  /** Ascending keys fill a node this far, which leaves room for the versions that updates add. */
  private static final int NEARLY_FULL = Node.CAPACITY - 4;

  private static final int TRIES_BEFORE_LATCHING = 4;
  private static final int TRIES_BEFORE_PAUSING = 200;

  private final Latch latch;
  // Odd while a writer is at work.
  private final AtomicLong version = new AtomicLong();
  private Node root = new Node(true);
  // The leaf that a writer used last, which saves most descents; and the leaf of the highest keys.
  private Node recent = root;
  private Node last = root;

  KeyTree(Latch latch) {
    this.latch = latch;
  }

  /** False only if no entry has this key. For writers. */
  boolean mayHold(Key key) {
    long head = key.head();
    byte[] rest = key.rest();
    int index = seek(head, rest, Long.MAX_VALUE);
    return index == 0 || recent.compareKey(index - 1, head, rest) == 0;
  }

  /** Adds an entry, unless it is there. */
  void add(Key key, long rowId) {
    long head = key.head();
    byte[] rest = key.rest();
    int index = seek(head, rest, rowId);
    if (index > 0 && recent.rowId(index - 1) == rowId) {
      return;
    }
    beginChange();
    try {
      if (recent.size == Node.CAPACITY) {
        splitTowards(head, rest, rowId, recent == last && index == recent.size);
        index = seek(head, rest, rowId);
      }
      recent.insert(index, head, rest, rowId);
    } finally {
      endChange();
    }
  }

  /** Removes an entry, if it is there. */
  void remove(Key key, long rowId) {
    long head = key.head();
    byte[] rest = key.rest();
    int index = seek(head, rest, rowId) - 1;
    if (index < 0 || recent.rowId(index) != rowId) {
      return;
    }
    beginChange();
    try {
      recent.remove(index);
      if (recent.size == 0 && recent != root) {
        prune(root, head, rest, rowId);
        while (root.children != null && root.size == 1) {
          root = root.children[0];
        }
        findLast();
        recent = last;
      }
    } finally {
      endChange();
    }
  }

  /** Makes an entry's leaf the recent one, and gives the index after the entry's place in it. */
  private int seek(long head, byte @Nullable [] rest, long rowId) {
    Node node = recent;
    int size = node.size;
    if (size > 0 && node == last && head > node.head(size - 1)) {
      return size;
    }
    if (size > 0 && head >= node.head(0) && head <= node.head(size - 1)) {
      int index = node.indexAfter(head, rest, rowId);
      if (index > 0 && (index < size || node == last)) {
        return index;
      }
    }
    recent = leafFor(head, rest, rowId);
    return recent.indexAfter(head, rest, rowId);
  }

  /** Splits every full node on the way to an entry. */
  private void splitTowards(long head, byte @Nullable [] rest, long rowId, boolean ascending) {
    if (root.size == Node.CAPACITY) {
      Node above = new Node(false);
      above.insertChild(0, root);
      root = above;
    }
    for (Node node = root; node.children != null; ) {
      int index = node.childIndex(head, rest, rowId);
      Node child = node.children[index];
      if (child.size == Node.CAPACITY) {
        node.insertChild(index + 1, child.split(ascending ? NEARLY_FULL : Node.CAPACITY / 2));
        index = node.childIndex(head, rest, rowId);
      }
      node = node.children[index];
    }
    findLast();
  }

  private static void prune(Node node, long head, byte @Nullable [] rest, long rowId) {
    if (node.children != null) {
      int index = node.childIndex(head, rest, rowId);
      prune(node.children[index], head, rest, rowId);
      if (node.children[index].size == 0) {
        node.remove(index);
      }
    }
  }

  private void findLast() {
    last = root;
    while (last.children != null) {
      last = last.children[last.size - 1];
    }
  }

  private void beginChange() {
    version.setOpaque(version.getPlain() + 1);
    VarHandle.storeStoreFence();
  }

  private void endChange() {
    version.setRelease(version.getPlain() + 1);
  }

  /** The highest row id with this whole key, if one look finds it; else 0. For readers. */
  long newest(Key key) {
    long head = key.head();
    byte[] rest = key.rest();
    long before = version.get();
    try {
      Node leaf = leafFor(head, rest, Long.MAX_VALUE);
      int index = leaf.indexAfter(head, rest, Long.MAX_VALUE) - 1;
      long rowId = index >= 0 && leaf.compareKey(index, head, rest) == 0 ? leaf.rowId(index) : 0;
      return (before & 1) == 0 && isStill(before) ? rowId : 0;
    } catch (RuntimeException halfChanged) {
      // The caller goes on to a cursor, which tells a race from a fault.
      return 0;
    }
  }

  private Node leafFor(long head, byte @Nullable [] rest, long rowId) {
    Node node = root;
    while (node.children != null) {
      node = node.children[node.childIndex(head, rest, rowId)];
    }
    return node;
  }

  /** Fills a cursor with the entries that follow its place. */
  void read(EntryCursor cursor) {
    for (int tries = 0; !tryRead(cursor); tries++) {
      if (tries >= TRIES_BEFORE_LATCHING && latch.tryLock()) {
        try {
          cursor.fill(root);
          return;
        } finally {
          latch.unlock();
        }
      }
      if (tries >= TRIES_BEFORE_PAUSING) {
        // The writer has lost its processor in mid-change, and may need this one.
        LockSupport.parkNanos(1);
      } else {
        Thread.onSpinWait();
      }
    }
  }

  private boolean tryRead(EntryCursor cursor) {
    long before = version.get();
    if ((before & 1) != 0) {
      return false;
    }
    try {
      cursor.fill(root);
    } catch (RuntimeException failure) {
      // A node caught halfway through a change may hold anything.
      if (isStill(before)) {
        throw failure;
      }
    }
    return isStill(before);
  }

  private boolean isStill(long before) {
    VarHandle.acquireFence();
    return version.get() == before;
  }
}
