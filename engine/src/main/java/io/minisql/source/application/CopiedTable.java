package io.minisql.source.application;

import io.minisql.config.Settings;
import io.minisql.memory.MemoryAccount;
import io.minisql.memory.MemoryBudget;
import io.minisql.source.StatementContext;
import io.minisql.source.TableSnapshot;
import io.minisql.source.TableSource;
import io.minisql.source.compact.CompactTable;
import io.minisql.source.compact.TableEncoder;
import java.util.ArrayList;
import java.util.List;

/** A copy of some rows, made once. It is the application's memory, and no cache evicts it. */
public final class CopiedTable implements TableSource {
  private final String name;
  private final CompactTable rows;

  public CopiedTable(String name, CompactTable rows) {
    this.name = name;
    this.rows = rows;
  }

  /** The copy must fit {@code memory_limit}. */
  public static <R extends Record> CopiedTable ofRecords(
      List<? extends R> records, Class<R> java, Settings settings) {
    List<R> all = new ArrayList<>(records);
    RecordColumns columns = new RecordColumns(java, all);
    try (MemoryAccount memory = new MemoryAccount(MemoryBudget.shared(), settings.memoryLimit())) {
      TableEncoder encoder = new TableEncoder(columns.schema(), memory.newReservation());
      for (int from = 0; from < all.size(); from += settings.batchRows()) {
        encoder.append(
            columns.toBatch(all.subList(from, Math.min(all.size(), from + settings.batchRows()))));
      }
      return new CopiedTable(java.getSimpleName(), encoder.finish());
    }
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
