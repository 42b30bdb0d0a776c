package dev.treenode.samples.sql;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** An embedded database in memory. */
final class Database implements AutoCloseable {
  enum Engine {
    H2,
    DUCKDB
  }

  private final Connection connection;

  Database(Engine engine, String script) throws SQLException {
    Properties settings = new Properties();
    if (engine == Engine.DUCKDB) {
      // One thread gives a repeatable order, and a test must not download extensions.
      settings.setProperty("threads", "1");
      settings.setProperty("autoinstall_known_extensions", "false");
    }
    connection =
        DriverManager.getConnection(
            engine == Engine.H2 ? "jdbc:h2:mem:" : "jdbc:duckdb:", settings);
    try (var statement = connection.createStatement()) {
      // The rows of a query as written are the reference. With its optimiser on, DuckDB gets a few
      // wrong, such as two rows for a FETCH FIRST ROW ONLY above a FULL JOIN.
      statement.execute(engine == Engine.DUCKDB ? "PRAGMA disable_optimizer;" + script : script);
    }
  }

  /** Returns the rows as text, which shows a number's scale too; in order if the query has one. */
  List<String> rows(String query, boolean ordered) throws SQLException {
    List<String> rows = new ArrayList<>();
    try (var statement = connection.createStatement();
        ResultSet results = statement.executeQuery(query)) {
      while (results.next()) {
        List<Object> row = new ArrayList<>();
        for (int i = 1; i <= results.getMetaData().getColumnCount(); i++) {
          row.add(results.getObject(i));
        }
        rows.add(row.toString());
      }
    }
    return ordered ? rows : rows.stream().sorted().toList();
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
