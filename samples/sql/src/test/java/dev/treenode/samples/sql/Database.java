package dev.treenode.samples.sql;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** An embedded H2 database. */
final class Database implements AutoCloseable {
  private final Connection connection;

  Database(String script) throws SQLException {
    connection = DriverManager.getConnection("jdbc:h2:mem:");
    try (var statement = connection.createStatement()) {
      statement.execute(script);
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
