package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.model.PlanException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.parser.SqlParseException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.flink.sql.parser.error.SqlValidateException;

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

  private Failures() {}

  /** {@code fallbackLine} is for a failure without a place, counted within the statement. */
  static PlanException explain(
      Statement statement, int fallbackLine, Throwable failure, Set<String> externalCatalogs) {
    List<Throwable> chain = ExceptionUtils.getThrowableList(failure);
    int line =
        chain.stream().map(Failures::line).filter(n -> n > 0).findFirst().orElse(fallbackLine);
    String cause = cause(chain);
    if (!externalCatalogs.isEmpty() && UNKNOWN_TABLE.matcher(cause).find()) {
      cause +=
          "; no catalog is contacted, so tables in %s need a CREATE TABLE here or in an earlier file"
              .formatted(String.join(", ", externalCatalogs));
    }
    return new PlanException(statement.place(line) + ": " + cause, failure);
  }

  private static int line(Throwable failure) {
    if (failure instanceof SqlParseException parse && parse.getPos() != null) {
      return parse.getPos().getLineNum();
    }
    if (failure instanceof SqlValidateException invalid) {
      return invalid.getErrorPosition().getLineNum();
    }
    return failure instanceof CalciteContextException invalid ? invalid.getPosLine() : 0;
  }

  private static String cause(List<Throwable> chain) {
    Throwable root = chain.get(chain.size() - 1);
    if (root instanceof StackOverflowError) {
      return "this statement is nested too deeply for Flink";
    }
    if (root instanceof ClassNotFoundException) {
      return "the class %s is missing; name its jar with --jar (Python functions are not supported)"
          .formatted(root.getMessage());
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
    boolean unparsed = chain.stream().anyMatch(SqlParseException.class::isInstance);
    return (unparsed ? "syntax error: " : "") + String.join(": ", messages);
  }
}
