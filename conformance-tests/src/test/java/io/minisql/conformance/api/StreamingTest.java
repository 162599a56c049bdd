package io.minisql.conformance.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.minisql.Session;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.SubmissionPublisher;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(30)
class StreamingTest {
  record Event(int id) {}

  record Name(int id, String name) {}

  private final Feed feed = new Feed();
  private Connection connection;
  private Session session;
  private Statement statement;

  @BeforeEach
  void connect() throws SQLException {
    connection = DriverManager.getConnection("jdbc:minisql:");
    statement = connection.createStatement();
    session = connection.unwrap(Session.class);
    session.createStream(feed, Event.class).registerTempTable("events");
    // Larger than any estimate for a stream, which must still not be the side that is held.
    List<Name> names =
        IntStream.range(0, 70_000).mapToObj(id -> new Name(2 * id, "n" + 2 * id)).toList();
    session.createDataFrame(names, Name.class).registerTempTable("names");
  }

  @AfterEach
  void close() throws SQLException {
    connection.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "SELECT id * 10 FROM events WHERE id % 2 = 0 | 20 | 40",
        "SELECT name FROM events JOIN names USING (id) | n2 | n4",
        "SELECT name FROM names JOIN events USING (id) LIMIT 5 | n2 | n4",
        "SELECT name FROM names n RIGHT JOIN events e ON n.id = e.id WHERE e.id % 2 = 0 | n2 | n4",
        "SELECT e.id FROM names n JOIN events e ON n.id BETWEEN e.id AND e.id | 2 | 4",
        "SELECT id FROM events WHERE id IN (SELECT id FROM names) | 2 | 4",
        "SELECT id FROM events WHERE id + 1 NOT IN (SELECT id FROM names) | 2 | 4",
        "SELECT id FROM events WHERE id % 2 = (SELECT min(id) FROM names) | 2 | 4",
        "SELECT id FROM names WHERE name = 'x' UNION ALL SELECT id FROM events WHERE id % 2 = 0 | 2 | 4"
      })
  void eachRowArrivesBeforeTheNextIsPublished(String sql, String first, String second)
      throws SQLException {
    ResultSet result = statement.executeQuery(sql);
    feed.publish(1, 2);
    assertThat(next(result)).isEqualTo(first);
    feed.publish(3, 4);
    assertThat(next(result)).isEqualTo(second);
    feed.subscriber.onComplete();
    assertThat(result.next()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT id FROM events ORDER BY id",
        "SELECT count(*) FROM events",
        "SELECT * FROM events a JOIN events b ON a.id = b.id",
        "SELECT * FROM names LEFT JOIN events USING (id)",
        "SELECT * FROM names WHERE id IN (SELECT id FROM events)",
        "CREATE TABLE kept AS SELECT * FROM events",
        "COPY (SELECT * FROM events) TO 'target/events.parquet'",
        "CACHE TABLE events"
      })
  void whatCouldNeverFinishIsRefused(String sql) {
    assertThatThrownBy(() -> statement.execute(sql))
        .isInstanceOf(SQLException.class)
        .hasMessageContaining("[42");
    assertThat(feed.subscriber).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "SELECT id FROM events JOIN firsts USING (id) | 1",
        "SELECT id FROM firsts JOIN events USING (id) | 1",
        "SELECT id FROM events WHERE id IN (SELECT id FROM firsts) | 1",
        "SELECT id FROM events WHERE id NOT IN (SELECT id FROM firsts) | 2",
        "SELECT (SELECT id FROM firsts WHERE firsts.id = events.id) FROM events | 1"
      })
  void aStreamWithALimitIsHeldWhileAnEndlessOneProbes(String sql, String first)
      throws SQLException {
    Feed other = new Feed();
    session.createStream(other, Event.class).limit(2).registerTempTable("firsts");
    ResultSet result = statement.executeQuery(sql);
    other.publish(1, 3);
    feed.publish(1, 2);
    assertThat(next(result)).isEqualTo(first);
  }

  @Test
  void aStreamWithALimitCanBeStored() throws SQLException {
    Flow.Publisher<Event> eager =
        subscriber -> {
          feed.subscribe(subscriber);
          feed.publish(1, 2, 3);
        };
    session.createStream(eager, Event.class).registerTempTable("eager");
    statement.execute("CREATE TABLE kept AS SELECT id FROM eager LIMIT 2");
    statement.execute("INSERT INTO kept SELECT id FROM eager LIMIT 3");
    assertThat(next(statement.executeQuery("SELECT sum(id) FROM kept"))).isEqualTo("9");
  }

  @Test
  void explainingDoesNotSubscribe() throws SQLException {
    assertThat(session.sql("EXPLAIN SELECT * FROM events").collect().toString()).contains("Event");
    assertThat(session.table("events").isStreaming()).isTrue();
    assertThat(session.table("names").isStreaming()).isFalse();
    assertThat(feed.subscriber).isNull();
  }

  @Test
  void aReaderThatStopsHoldsThePublisherBack() throws SQLException {
    ResultSet result = statement.executeQuery("SELECT id FROM events");
    feed.publish(IntStream.range(0, 256).toArray());
    assertThat(feed.requested).hasValue(256);
    assertThat(next(result)).isEqualTo("0");
    assertThat(feed.requested).hasValue(512);
    feed.publish(IntStream.range(256, 513).toArray());
    for (int id = 1; id < 512; id++) {
      assertThat(next(result)).isEqualTo("" + id);
    }
    assertThatThrownBy(result::next).hasMessageContaining("more than was requested");
  }

  @Test
  void aFailureComesAfterTheRowsBeforeIt() throws SQLException {
    ResultSet result = statement.executeQuery("SELECT id FROM events");
    feed.publish(7);
    feed.subscriber.onError(new IllegalStateException("camera down"));
    assertThat(next(result)).isEqualTo("7");
    assertThatThrownBy(result::next)
        .hasMessageContaining("camera down")
        .hasMessageContaining("38000");
    assertThat(next(statement.executeQuery("SELECT 1"))).isEqualTo("1");
  }

  @Test
  void aLimitEndsTheQueryAndItsSubscription() throws SQLException {
    ResultSet result = statement.executeQuery("SELECT id FROM events LIMIT 1 OFFSET 1");
    feed.publish(1, 2);
    assertThat(next(result)).isEqualTo("2");
    assertThat(result.next()).isFalse();
    assertThat(feed.cancelled).isCompleted();
  }

  @Test
  void closingAnUnreadResultCancelsTheSubscription() throws SQLException {
    statement.executeQuery("SELECT id FROM events").close();
    assertThat(feed.cancelled).isCompleted();
  }

  @Test
  void aWaitingReaderCanBeCancelled() throws SQLException {
    ResultSet result = statement.executeQuery("SELECT id FROM events");
    CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS)
        .execute(() -> assertThatCode(statement::cancel).doesNotThrowAnyException());
    assertThatThrownBy(result::next).hasMessageContaining("57014");
    assertThat(feed.cancelled).succeedsWithin(10, TimeUnit.SECONDS);
  }

  @Test
  void manyRowsFromAnotherThreadKeepTheirOrder() {
    SubmissionPublisher<Event> publisher = new SubmissionPublisher<>();
    try (Stream<Event> events = session.createStream(publisher, Event.class).stream(Event.class)) {
      new Thread(
              () -> {
                IntStream.range(0, 100_000).forEach(id -> publisher.submit(new Event(id)));
                publisher.close();
              })
          .start();
      assertThat(events.mapToInt(Event::id).toArray())
          .isEqualTo(IntStream.range(0, 100_000).toArray());
    }
  }

  private static String next(ResultSet result) throws SQLException {
    assertThat(result.next()).isTrue();
    return result.getString(1);
  }

  /** A publisher that the test drives by hand. */
  private static final class Feed implements Flow.Publisher<Event>, Flow.Subscription {
    final AtomicLong requested = new AtomicLong();
    final CompletableFuture<Boolean> cancelled = new CompletableFuture<>();
    volatile Flow.Subscriber<? super Event> subscriber;

    void publish(int... ids) {
      IntStream.of(ids).forEach(id -> subscriber.onNext(new Event(id)));
    }

    @Override
    public void subscribe(Flow.Subscriber<? super Event> newSubscriber) {
      subscriber = newSubscriber;
      newSubscriber.onSubscribe(this);
    }

    @Override
    public void request(long count) {
      requested.addAndGet(count);
    }

    @Override
    public void cancel() {
      cancelled.complete(true);
    }
  }
}
