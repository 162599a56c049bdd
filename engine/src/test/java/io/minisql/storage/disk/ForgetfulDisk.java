package io.minisql.storage.disk;

import io.minisql.storage.disk.io.Disk;
import io.minisql.storage.disk.io.DiskFile;
import io.minisql.storage.disk.io.ProcessLock;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.SyncFailedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * A disk of one folder that fails on demand, and at a power cut keeps any subset of what was not
 * synced, sector by sector. Real files mirror what a running process would see.
 */
final class ForgetfulDisk implements Disk {
  enum Fault {
    /** The process is gone: this operation is cut short, and no later one happens. */
    DEATH,
    /** Writes are cut short until the disk is mended. */
    FULL,
    /** One sync fails and, as on Linux, its data is never written although it can be read. */
    SYNC
  }

  private static final int SECTOR = 512;

  private static final class Content {
    byte[] durable = {};
    final List<UnaryOperator<byte[]>> unsynced = new ArrayList<>();
  }

  private final Path folder;
  private final Random random;
  private Map<String, Content> names = new TreeMap<>();
  private final Map<String, Content> durableNames = new TreeMap<>();
  private final List<Consumer<Map<String, Content>>> unsyncedNames = new ArrayList<>();
  private Fault fault;
  private int operationsLeft;
  private boolean struck;
  private int syncs;

  ForgetfulDisk(Path folder, long seed) {
    this.folder = folder;
    this.random = new Random(seed);
  }

  synchronized void failAfter(int operations, Fault kind) {
    fault = kind;
    operationsLeft = operations;
    struck = false;
  }

  synchronized boolean hasStruck() {
    return struck;
  }

  synchronized void mend() {
    fault = null;
  }

  synchronized int syncs() {
    return syncs;
  }

  synchronized void cutPower() throws IOException {
    for (String name : names.keySet()) {
      Files.delete(folder.resolve(name));
    }
    double kept = random.nextInt(4) / 3.0;
    unsyncedNames.stream()
        .filter(change -> random.nextDouble() < kept)
        .forEach(change -> change.accept(durableNames));
    unsyncedNames.clear();
    names = new TreeMap<>();
    for (Map.Entry<String, Content> file : durableNames.entrySet()) {
      Content survivor = new Content();
      survivor.durable = file.getValue().durable.clone();
      for (UnaryOperator<byte[]> change : file.getValue().unsynced) {
        survivor.durable =
            random.nextDouble() < kept ? change.apply(survivor.durable) : survivor.durable;
      }
      file.setValue(survivor);
      names.put(file.getKey(), survivor);
      Files.write(folder.resolve(file.getKey()), survivor.durable);
    }
  }

  @Override
  public void createFolder(Path path) throws IOException {
    Files.createDirectories(path);
  }

  @Override
  public synchronized List<String> list(Path path) throws IOException {
    step();
    return List.copyOf(names.keySet());
  }

  @Override
  public synchronized InputStream read(Path file) throws IOException {
    step();
    return Disk.LOCAL.read(file);
  }

  @Override
  public synchronized DiskFile open(Path path) throws IOException {
    step();
    String name = path.getFileName().toString();
    if (!names.containsKey(name)) {
      Content created = new Content();
      changeNames(all -> all.put(name, created));
    }
    return new OpenFile(names.get(name), new RandomAccessFile(path.toFile(), "rw"));
  }

  @Override
  public synchronized void rename(Path from, Path to) throws IOException {
    step();
    Disk.LOCAL.rename(from, to);
    Content moved = names.get(from.getFileName().toString());
    changeNames(
        all -> {
          all.remove(from.getFileName().toString());
          all.put(to.getFileName().toString(), moved);
        });
  }

  @Override
  public synchronized void delete(Path file) throws IOException {
    step();
    if (Files.deleteIfExists(file)) {
      changeNames(all -> all.remove(file.getFileName().toString()));
    }
  }

  @Override
  public synchronized void syncFolder(Path path) throws IOException {
    stepSync(() -> {});
    unsyncedNames.forEach(change -> change.accept(durableNames));
    unsyncedNames.clear();
  }

  @Override
  public ProcessLock openLock(Path file) {
    return new ProcessLock() {
      @Override
      public boolean tryRead() {
        return true;
      }

      @Override
      public boolean tryWrite() {
        return true;
      }

      @Override
      public void close() {}
    };
  }

  private void changeNames(Consumer<Map<String, Content>> change) {
    change.accept(names);
    unsyncedNames.add(change);
  }

  private boolean isDue(Fault kind) {
    boolean due = fault == kind && operationsLeft < 0;
    struck |= due;
    return due;
  }

  private void step() throws IOException {
    operationsLeft--;
    if (isDue(Fault.DEATH)) {
      throw new IOException("the process has died");
    }
  }

  private void stepSync(Runnable onFailure) throws IOException {
    step();
    syncs++;
    if (isDue(Fault.SYNC)) {
      fault = null;
      onFailure.run();
      throw new SyncFailedException("Input/output error");
    }
  }

  private final class OpenFile implements DiskFile {
    private final Content content;
    private final RandomAccessFile mirror;

    OpenFile(Content content, RandomAccessFile mirror) {
      this.content = content;
      this.mirror = mirror;
    }

    @Override
    public void write(long position, byte[] bytes, int offset, int length) throws IOException {
      synchronized (ForgetfulDisk.this) {
        boolean dying = fault == Fault.DEATH && operationsLeft == 0;
        boolean full = isDue(Fault.FULL);
        if (!dying) {
          step();
        }
        int written = dying || full ? random.nextInt(length + 1) : length;
        mirror.seek(position);
        mirror.write(bytes, offset, written);
        byte[] copy = Arrays.copyOfRange(bytes, offset, offset + written);
        int end = (int) position + written;
        for (int at = (int) position; at < end; at += SECTOR - at % SECTOR) {
          int start = at;
          int count = Math.min(end - at, SECTOR - at % SECTOR);
          content.unsynced.add(
              old -> {
                byte[] changed = old.length < end ? Arrays.copyOf(old, end) : old;
                System.arraycopy(copy, start - (int) position, changed, start, count);
                return changed;
              });
        }
        if (dying) {
          step();
        } else if (full) {
          throw new IOException("No space left on device");
        }
      }
    }

    @Override
    public void truncate(long length) throws IOException {
      synchronized (ForgetfulDisk.this) {
        step();
        mirror.setLength(length);
        content.unsynced.add(old -> Arrays.copyOf(old, (int) length));
      }
    }

    @Override
    public void sync() throws IOException {
      synchronized (ForgetfulDisk.this) {
        stepSync(content.unsynced::clear);
        content.unsynced.forEach(change -> content.durable = change.apply(content.durable));
        content.unsynced.clear();
      }
    }

    @Override
    public void close() throws IOException {
      mirror.close();
    }
  }
}
