package dev.treenode.samples.lineagesql.plans;

import dev.treenode.samples.lineagesql.script.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.table.api.EnvironmentSettings;
import org.apache.flink.table.api.StatementSet;
import org.apache.flink.table.api.TableEnvironment;
import org.apache.flink.table.planner.plan.nodes.exec.ExecNodeContext;

/** A test query: its options, its DDL and its inserts. */
record Script(Configuration options, List<String> definitions, List<String> inserts) {
  private static final Pattern SET = Pattern.compile("SET '(.*)' = '(.*)'");
  private static final Pattern SET_BRACKETS =
      Pattern.compile("(?m)^(EXECUTE STATEMENT SET|BEGIN|END;)$");

  static Script parse(String sql) {
    Script script = new Script(new Configuration(), new ArrayList<>(), new ArrayList<>());
    for (Statement each : Statement.split("query", SET_BRACKETS.matcher(sql).replaceAll(""))) {
      String statement = each.sql();
      Matcher set = SET.matcher(statement);
      if (set.matches()) {
        script.options.setString(set.group(1), set.group(2));
      } else if (statement.startsWith("INSERT")) {
        script.inserts.add(statement);
      } else {
        script.definitions.add(statement);
      }
    }
    return script;
  }

  /** Returns a new environment with this script's options and tables. */
  TableEnvironment environment() {
    TableEnvironment environment =
        TableEnvironment.create(
            EnvironmentSettings.newInstance().withConfiguration(options).build());
    definitions.forEach(environment::executeSql);
    return environment;
  }

  String compile() {
    StatementSet statements = environment().createStatementSet();
    inserts.forEach(statements::addInsertSql);
    // Otherwise a plan's ids would depend on the plans compiled before it.
    ExecNodeContext.resetIdCounter();
    return statements.compilePlan().asJsonString();
  }
}
