package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineage.Report;
import dev.treenode.samples.lineage.model.Plan.Job;
import dev.treenode.samples.lineage.warehouse.NamedJob;
import dev.treenode.samples.lineagesql.script.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads each job with catalogs of its own, after the set-up script. */
final class JobsReader {
  /** A job's statements, and those that come before them but whose lineage is not the job's. */
  record Script(String name, List<Statement> setup, List<Statement> statements) {}

  /** {@code missed} are the tables of outside catalogs that the job has looked for in vain. */
  private record Reading(
      Script script,
      Optional<Job> job,
      List<String> errors,
      Set<String> notes,
      Set<SharedTables.Key> missed) {}

  private final RunState run;

  JobsReader(RunState run) {
    this.run = run;
  }

  List<NamedJob> read(List<Script> scripts, Report report) {
    List<Reading> readings = new ArrayList<>(scripts.stream().map(this::read).toList());
    // Each further reading follows a new shared table, so jobs that wait for each other end too.
    while (scripts.size() > 1 && readings.stream().anyMatch(this::mayGetFurther)) {
      readings.replaceAll(reading -> mayGetFurther(reading) ? read(reading.script()) : reading);
    }
    List<NamedJob> jobs = new ArrayList<>();
    for (Reading reading : readings) {
      reading.errors().forEach(report::error);
      reading.notes().forEach(report::note);
      reading.job().ifPresent(job -> jobs.add(NamedJob.of(reading.script().name(), job)));
    }
    return jobs;
  }

  private boolean mayGetFurther(Reading reading) {
    return !reading.errors().isEmpty() && run.shared().hasAny(reading.missed());
  }

  private Reading read(Script script) {
    ScriptReader reader = new ScriptReader(run);
    script.setup().forEach(statement -> reader.read(statement, false));
    script.statements().forEach(statement -> reader.read(statement, true));
    reader.shareTables();
    return new Reading(
        script, reader.job(), reader.errors(), reader.notes(), run.shared().takeMissed());
  }
}
