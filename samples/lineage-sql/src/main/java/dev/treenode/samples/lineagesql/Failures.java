package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.model.PlanException;
import dev.treenode.samples.lineagesql.script.PreparedStatement;
import dev.treenode.samples.lineagesql.script.SyntaxErrors;
import dev.treenode.samples.lineagesql.script.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.parser.SqlParseException;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.flink.sql.parser.error.SqlValidateException;
import org.apache.flink.table.api.SqlParserException;

/** Turns a chain of Flink's exceptions into one line: the place in the script, and the cause. */
final class Failures {
  // Flink counts these places from the start of the statement, and its lists run to pages.
  private static final Pattern NOISE =
      Pattern.compile(
          "SQL (validation|parse) failed\\. |(From|At) line \\d+, column \\d+( to line \\d+, column \\d+)?: "
              + "| at line \\d+, column \\d+|\\s*Was expecting.*|\\b(\\w+\\.)+\\w+(Exception|Error): ",
          Pattern.DOTALL);
  private static final Pattern UNKNOWN_TABLE =
      Pattern.compile(
          "Object '.*' not found|Cannot find table|[Tt]able .* (does not|doesn't) exist|Source table .* not found");
  private static final Pattern OF_NAMES =
      Pattern.compile(
          "Column '.*' (not found in any table|is ambiguous)|already exists|No match found for function");

  private final Session session;
  private final Variables variables;

  Failures(Session session, Variables variables) {
    this.session = session;
    this.variables = variables;
  }

  /** Tells whether another result type of a function might make the failure go away. */
  static boolean mayDependOnTypes(Throwable failure) {
    String message = String.valueOf(failure.getMessage());
    return !(failure instanceof PlanException || failure instanceof SqlParserException)
        && !UNKNOWN_TABLE.matcher(message).find()
        && !OF_NAMES.matcher(message).find();
  }

  /** {@code lacks} says which functions the statement has had to do without. */
  PlanException explain(PreparedStatement statement, Throwable failure, List<String> lacks) {
    List<Throwable> chain = ExceptionUtils.getThrowableList(failure);
    if (failure.getCause() instanceof SqlParseException syntax
        && !(syntax.getCause() instanceof StackOverflowError)) {
      return SyntaxErrors.explain(statement, syntax, session.flink()::parser);
    }
    String cause = cause(chain);
    Set<String> catalogs = session.definitions().outsideCatalogs();
    if (UNKNOWN_TABLE.matcher(cause).find()) {
      cause +=
          catalogs.isEmpty()
              ? "; tables that another file declares need --setup"
              : "; no catalog is contacted, so tables in %s need a CREATE TABLE in a job or in --setup"
                  .formatted(String.join(", ", catalogs));
    }
    if (cause.matches("A catalog with name .* does not exist")) {
      cause += "; it needs a CREATE CATALOG here or in --setup";
    }
    if (!lacks.isEmpty()) {
      cause += "; types are unknown without --jar, since " + String.join(", and ", lacks);
    }
    String place =
        chain.stream()
            .flatMap(each -> position(each).stream())
            .filter(at -> at.getLineNum() > 0)
            .map(at -> statement.place(at.getLineNum(), at.getColumnNum()))
            .findFirst()
            .orElse(statement.place());
    return new PlanException(place + ": " + variables.hide(cause), failure);
  }

  private static Optional<SqlParserPos> position(Throwable failure) {
    if (failure instanceof SqlValidateException invalid) {
      return Optional.of(invalid.getErrorPosition());
    }
    return failure instanceof CalciteContextException invalid
        ? Optional.of(new SqlParserPos(invalid.getPosLine(), invalid.getPosColumn()))
        : Optional.empty();
  }

  private static String cause(List<Throwable> chain) {
    Throwable root = chain.get(chain.size() - 1);
    if (root instanceof StackOverflowError) {
      return "this statement is nested too deeply for Flink";
    }
    if (root instanceof ClassNotFoundException) {
      return "the class %s is missing; name its jar with --jar".formatted(root.getMessage());
    }
    List<String> messages = new ArrayList<>();
    for (Throwable failure : chain) {
      String text =
          NOISE.matcher(Objects.toString(failure.getMessage(), failure.toString())).replaceAll("");
      String message = text.strip().replaceAll("\\s+", " ").replaceFirst("\\.$", "");
      if (messages.stream().noneMatch(earlier -> earlier.contains(message))) {
        messages.add(message);
      }
    }
    return String.join(": ", messages);
  }
}
