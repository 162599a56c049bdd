package io.minisql.conformance.tpch;

import io.minisql.benchmark.answer.Answer;
import io.minisql.benchmark.data.DuckDb;
import io.minisql.benchmark.data.Sql;
import io.minisql.benchmark.data.TpchData;
import io.minisql.benchmark.data.TpchQuery;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** H2's answers to the TPC-H queries. */
final class H2Tpch {
  /** H2 joins by nested loops, which are far too slow without these. */
  private static final List<String> INDEXES =
      Stream.of(
              "region (r_regionkey)",
              "nation (n_nationkey)",
              "supplier (s_suppkey)",
              "supplier (s_nationkey)",
              "customer (c_custkey)",
              "part (p_partkey)",
              "partsupp (ps_partkey, ps_suppkey)",
              "partsupp (ps_suppkey)",
              "orders (o_orderkey)",
              "orders (o_custkey)",
              "lineitem (l_orderkey)",
              "lineitem (l_partkey, l_suppkey)")
          .map(columns -> "CREATE INDEX ON " + columns)
          .toList();

  private H2Tpch() {}

  static Map<TpchQuery, Answer> answers(TpchData data) throws SQLException {
    try (Connection h2 = DriverManager.getConnection("jdbc:h2:mem:");
        Connection duckDb = DuckDb.connect()) {
      for (String table : TpchData.TABLES) {
        try (Statement statement = duckDb.createStatement();
            ResultSet rows = statement.executeQuery(Sql.selectAll(data.file(table)))) {
          load(h2, table, rows);
        }
      }
      Sql.execute(h2, INDEXES);
      Sql.execute(h2, List.of("ANALYZE"));
      Map<TpchQuery, Answer> answers = new HashMap<>();
      for (TpchQuery query : TpchQuery.all()) {
        answers.put(query, Answer.of(h2, respell(query)));
      }
      return answers;
    }
  }

  /** H2 has no {@code decimal '0.06'} and no {@code date('...')}, and reserves {@code value}. */
  private static String respell(TpchQuery query) {
    return switch (query.number()) {
      case 6 -> query.sql().replaceAll("decimal '(.*?)'", "$1");
      case 11 -> query.sql().replaceAll("\\bvalue\\b", "\"value\"");
      // H2 does not see the join condition that every branch of the OR repeats, so uses no index.
      case 19 -> query.sql().replace("WHERE", "WHERE p_partkey = l_partkey AND (") + ")";
      case 20 -> query.sql().replaceAll("date\\(('.*?')\\)", "DATE $1");
      default -> query.sql();
    };
  }

  private static void load(Connection h2, String table, ResultSet rows) throws SQLException {
    ResultSetMetaData metadata = rows.getMetaData();
    List<String> columns = new ArrayList<>();
    for (int column = 1; column <= metadata.getColumnCount(); column++) {
      columns.add(metadata.getColumnLabel(column) + " " + metadata.getColumnTypeName(column));
    }
    Sql.execute(h2, List.of("CREATE TABLE " + table + " (" + String.join(", ", columns) + ")"));
    String parameters = String.join(", ", Collections.nCopies(columns.size(), "?"));
    try (PreparedStatement insert =
        h2.prepareStatement("INSERT INTO " + table + " VALUES (" + parameters + ")")) {
      while (rows.next()) {
        for (int column = 1; column <= columns.size(); column++) {
          insert.setObject(column, rows.getObject(column));
        }
        insert.executeUpdate();
      }
    }
  }
}
