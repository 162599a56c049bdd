package io.minisql.source.application;

import io.minisql.config.Settings;
import io.minisql.memory.MemoryAccount;
import io.minisql.memory.MemoryBudget;
import io.minisql.source.StatementContext;
import io.minisql.source.TableSnapshot;
import io.minisql.source.TableSource;
import io.minisql.source.compact.CompactTable;
import io.minisql.source.compact.TableEncoder;
import io.minisql.type.Schema;
import io.minisql.vector.Batch;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A copy of some rows, made once. It is the application's memory, and no cache evicts it. */
public final class CopiedTable implements TableSource {
  private final String name;
  private final CompactTable rows;

  public CopiedTable(String name, CompactTable rows) {
    this.name = name;
    this.rows = rows;
  }

  /** Reads batches until it is given null. The copy must fit {@code memory_limit}. */
  public static CopiedTable of(String name, Schema schema, Supplier<@Nullable Batch> batches, Settings settings) {
    try (MemoryAccount memory = new MemoryAccount(MemoryBudget.shared(), settings.memoryLimit())) {
      TableEncoder encoder = new TableEncoder(schema, memory.newReservation());
      for (Batch batch = batches.get(); batch != null; batch = batches.get()) {
        encoder.append(batch);
      }
      return new CopiedTable(name, encoder.finish());
    }
  }

  public static <R extends Record> CopiedTable ofRecords(List<? extends R> records, Class<R> java, Settings settings) {
    RecordColumns columns = new RecordColumns(java, records);
    Iterator<? extends R> remaining = records.iterator();
    Supplier<@Nullable Batch> batches =
        () -> {
          List<R> next = new ArrayList<>();
          while (remaining.hasNext() && next.size() < settings.batchRows()) {
            next.add(remaining.next());
          }
          return next.isEmpty() ? null : columns.toBatch(next);
        };
    return of(java.getSimpleName(), columns.schema(), batches, settings);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public TableSnapshot snapshot(StatementContext context) {
    return rows;
  }
}
