package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.analysis.Lineage;
import dev.treenode.samples.lineage.model.Plan.Job;
import dev.treenode.samples.lineage.model.Plan.Sink;
import dev.treenode.samples.lineage.model.PlanException;
import dev.treenode.samples.lineagesql.Session.Write;
import dev.treenode.samples.lineagesql.functions.MissingFunctions;
import dev.treenode.samples.lineagesql.functions.ShapeSearch;
import dev.treenode.samples.lineagesql.script.PreparedStatement;
import dev.treenode.samples.lineagesql.script.Preparer;
import dev.treenode.samples.lineagesql.script.Statement;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.flink.FlinkVersion;
import org.jspecify.annotations.Nullable;

/** Takes one job's statements in turn: keeps its definitions, and reads what writes to a table. */
final class ScriptReader {
  private final RunState run;
  private final MissingFunctions functions;
  private final TableNames tables;
  private final RelReader queries;
  private final List<PreparedStatement> history = new ArrayList<>();
  private final List<Sink> sinks = new ArrayList<>();
  private final List<String> errors = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private Session session;

  ScriptReader(RunState run) {
    this.run = run;
    this.functions = new MissingFunctions(run.jars());
    this.tables = new TableNames(run);
    this.queries = new RelReader(tables, run.variables());
    this.session = new Session(run, functions);
  }

  /** A bad statement is recorded as an error, and otherwise left out. */
  void read(Statement source, boolean withLineage) {
    try {
      PreparedStatement statement = Preparer.prepare(source, run.variables(), run.options());
      if (!statement.tokens().isEmpty()) {
        Optional<Write> write = execute(statement);
        if (withLineage && write.isPresent()) {
          sinks.add(sink(statement, write.get()));
          functions
              .lacks()
              .forEach(lack -> notes.add(lack + ", so its arguments are taken as its sources"));
        }
      }
    } catch (PlanException e) {
      errors.add(String.valueOf(e.getMessage()));
    }
  }

  /** Returns the job, unless it writes to no table. */
  Optional<Job> job() {
    return sinks.isEmpty() ? Optional.empty() : Optional.of(job(sinks));
  }

  List<String> errors() {
    return errors;
  }

  Set<String> notes() {
    return notes;
  }

  /** Leaves the tables of outside catalogs for other jobs to find. */
  void shareTables() {
    session.definitions().shareTables();
  }

  private Job job(List<Sink> of) {
    return new Job(FlinkVersion.current().toString(), of, tables.tables());
  }

  private Optional<Write> execute(PreparedStatement statement) {
    Attempt last;
    do {
      functions.begin(statement);
      last = attempt(statement, false);
      if (last.mayDependOnTypes() && functions.areInvolved()) {
        last =
            new ShapeSearch(functions, statement.words())
                .run(last, () -> attempt(statement, functions.shapeDefinitions()));
      }
    } while (last.failure != null && functions.adopt(String.valueOf(last.failure.getMessage())));
    if (last.failure != null) {
      throw explain(
          statement, last.failure, last.mayDependOnTypes() ? functions.lacks() : List.of());
    }
    session = last.session;
    functions.settle();
    if (Stream.of("INSERT", "SELECT").noneMatch(statement.words().get(0)::is)) {
      history.add(statement);
    }
    return last.write;
  }

  private record Attempt(
      Session session, Optional<Write> write, @Nullable Throwable failure, int progress)
      implements ShapeSearch.Attempt {
    @Override
    public String fault() {
      // Types come after the first quote or bracket, and the place and the rule before it.
      return failure == null ? "" : String.valueOf(failure.getMessage()).split("['<(]", 2)[0];
    }

    @Override
    public boolean mayDependOnTypes() {
      return failure != null && Failures.mayDependOnTypes(failure);
    }
  }

  /** With {@code redefine}, it starts from a new session, in which views take the new types. */
  private Attempt attempt(PreparedStatement statement, boolean redefine) {
    Session current = redefine ? new Session(run, functions) : session;
    int start = Integer.MAX_VALUE;
    try {
      functions.repeat(redefine ? history : List.of(), current::execute);
      start = functions.lookups();
      return new Attempt(current, current.execute(statement), null, Integer.MAX_VALUE);
    } catch (Exception | AssertionError | LinkageError | StackOverflowError e) {
      // Flink's Scala code throws checked exceptions, Calcite reports some faults by an assertion,
      // and a user's jar may lack a class that it needs.
      return new Attempt(current, Optional.empty(), e, functions.lookups() - start);
    }
  }

  /** The sink is analysed at once, so that a fault has the line of its statement. */
  private Sink sink(PreparedStatement statement, Write write) {
    try {
      Sink sink =
          write.read(new SinkReader(session.flink(), tables, queries, functions.areInvolved()));
      Lineage.of(job(List.of(sink)));
      return sink;
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      throw explain(statement, e, List.of());
    }
  }

  private PlanException explain(
      PreparedStatement statement, Throwable failure, List<String> lacks) {
    return new Failures(session, run.variables()).explain(statement, failure, lacks);
  }
}
