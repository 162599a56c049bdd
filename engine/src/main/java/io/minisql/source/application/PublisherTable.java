package io.minisql.source.application;

import io.minisql.source.ScanRequest;
import io.minisql.source.Split;
import io.minisql.source.StatementContext;
import io.minisql.source.TableSnapshot;
import io.minisql.source.TableSource;
import io.minisql.type.Schema;
import java.util.List;
import java.util.concurrent.Flow;

/** The records of a publisher as an unbounded table. Each scan is a subscription of its own. */
public final class PublisherTable implements TableSource {
  private final Flow.Publisher<?> publisher;
  private final String name;
  private final RecordColumns columns;

  public <R extends Record> PublisherTable(Flow.Publisher<? extends R> publisher, Class<R> java) {
    this.publisher = publisher;
    this.name = java.getSimpleName();
    this.columns = new RecordColumns(java, List.of());
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean isStreaming() {
    return true;
  }

  @Override
  public TableSnapshot snapshot(StatementContext context) {
    return new TableSnapshot() {
      @Override
      public Schema schema() {
        return columns.schema();
      }

      @Override
      public List<Split> splits(ScanRequest request) {
        // Now and not when a worker gets to it, so that nothing published from here on is missed.
        SubscribedReader reader = new SubscribedReader(name, columns);
        context.onClose(reader::close);
        reader.subscribeTo(publisher);
        return List.of(() -> reader);
      }
    };
  }
}
