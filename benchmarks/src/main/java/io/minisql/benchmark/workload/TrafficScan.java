package io.minisql.benchmark.workload;

import io.minisql.benchmark.answer.Answer;
import io.minisql.benchmark.answer.Order;
import io.minisql.benchmark.data.Sql;
import io.minisql.benchmark.data.TrafficData;
import java.io.IOException;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;

/** Six columns of a wide Parquet file, read cell by cell through the {@code ResultSet}. */
record TrafficScan(TrafficData data) implements Workload {
  private static final String SCAN =
      "SELECT id, dev_chnid, dev_chnname, car_num, car_speed, car_direct FROM test";
  private static final int COLUMNS = 6;

  @Override
  public String title() {
    return "Traffic-camera table on Parquet, read through the ResultSet";
  }

  @Override
  public void generate() throws IOException, SQLException {
    data.generate();
  }

  @Override
  public List<String> setup(Engine engine) {
    return List.of(Sql.createView("test", data.file()));
  }

  @Override
  public List<Task> tasks() {
    return List.of(
        Task.scan("typed-getters", SCAN, result -> checksum(result, TrafficScan::hashTyped)),
        Task.scan("getObject", SCAN, result -> checksum(result, TrafficScan::hashObjects)),
        Task.scan("getString", SCAN, result -> checksum(result, TrafficScan::hashStrings)),
        Task.query("count", "SELECT count(*) FROM test", Order.by(List.of())));
  }

  private interface RowHash {
    long of(ResultSet row) throws SQLException;
  }

  /** The checksum depends on every cell and its row, but not on the order of the rows. */
  private static Answer checksum(ResultSet result, RowHash rowHash) throws SQLException {
    long rows = 0;
    long sum = 0;
    while (result.next()) {
      long hash = rowHash.of(result) * 0x9E3779B97F4A7C15L;
      sum += hash ^ (hash >>> 32);
      rows++;
    }
    return new Answer(
        List.of("rows", "checksum"),
        List.of(List.of(BigDecimal.valueOf(rows), BigDecimal.valueOf(sum))));
  }

  private static long hashTyped(ResultSet row) throws SQLException {
    long hash = row.getLong(1);
    hash = hash * 31 + Objects.hashCode(row.getString(2));
    hash = hash * 31 + Objects.hashCode(row.getString(3));
    hash = hash * 31 + Objects.hashCode(row.getString(4));
    int speed = row.getInt(5);
    hash = hash * 31 + (row.wasNull() ? -1 : speed);
    return hash * 31 + row.getInt(6);
  }

  private static long hashObjects(ResultSet row) throws SQLException {
    long hash = 0;
    for (int column = 1; column <= COLUMNS; column++) {
      hash = hash * 31 + Objects.hashCode(row.getObject(column));
    }
    return hash;
  }

  private static long hashStrings(ResultSet row) throws SQLException {
    long hash = 0;
    for (int column = 1; column <= COLUMNS; column++) {
      hash = hash * 31 + Objects.hashCode(row.getString(column));
    }
    return hash;
  }
}
