package io.minisql.benchmark.data;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;

/** Invented records of cars passing traffic cameras: one Parquet file of 43 columns. */
public record TrafficData(Path root, double scale) {
  private static final int ROWS_AT_SCALE_ONE = 1_489_740;

  public Path file() {
    return root.resolve("traffic-" + rows() + ".parquet");
  }

  /** Writes the file if it is not there yet. */
  public void generate() throws IOException, SQLException {
    if (!Files.exists(file())) {
      write(query(rows()), file());
    }
  }

  /** Writes the small example file to the path that is the only argument. */
  public static void main(String[] arguments) throws IOException, SQLException {
    String columns =
        "id, dev_chnid, dev_chnname, car_num, car_color, car_speed, car_direct, cap_date";
    write("SELECT " + columns + " FROM (" + query(500) + ")", Path.of(arguments[0]));
  }

  private long rows() {
    return Math.round(ROWS_AT_SCALE_ONE * scale);
  }

  private static String query(long rows) {
    return Sql.resource(TrafficData.class, "traffic.sql").replace("{rows}", Long.toString(rows));
  }

  private static void write(String query, Path file) throws IOException, SQLException {
    try (Connection duckDb = DuckDb.connect()) {
      DuckDb.writeParquet(duckDb, query, file);
    }
  }
}
