package dev.treenode.samples.lineage;

import static dev.treenode.samples.lineage.model.Lists.concat;
import static java.util.stream.Collectors.joining;

import dev.treenode.samples.lineage.format.Details;
import dev.treenode.samples.lineage.format.DotFormat;
import dev.treenode.samples.lineage.format.JsonFormat;
import dev.treenode.samples.lineage.format.OpenLineageFormat;
import dev.treenode.samples.lineage.format.TextFormat;
import dev.treenode.samples.lineage.format.TreeFormat;
import dev.treenode.samples.lineage.format.WarehouseDot;
import dev.treenode.samples.lineage.format.WarehouseJson;
import dev.treenode.samples.lineage.format.WarehouseText;
import dev.treenode.samples.lineage.warehouse.Answer;
import dev.treenode.samples.lineage.warehouse.Answer.Direction;
import dev.treenode.samples.lineage.warehouse.Flow;
import dev.treenode.samples.lineage.warehouse.NamedJob;
import dev.treenode.samples.lineage.warehouse.Warehouse;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that choose what is printed, and the printing. */
final class Printer {
  enum Format {
    TEXT,
    JSON,
    DOT,
    TREE,
    OPENLINEAGE
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json, dot, tree or openlineage.")
  private Format format = Format.TEXT;

  @Option(names = "--indirect", description = "Adds the filter, join, group, sort and window keys.")
  private boolean indirect;

  @Option(names = "--expressions", description = "Adds each column's kind and expression.")
  private boolean expressions;

  @Option(
      names = "--upstream",
      paramLabel = "COLUMN",
      description = "Says where a column, a dataset or '*' comes from in the end. May be repeated.")
  private List<String> upstream = new ArrayList<>();

  @Option(
      names = "--downstream",
      paramLabel = "COLUMN",
      description = "Says what a column, a dataset or '*' feeds. May be repeated.")
  private List<String> downstream = new ArrayList<>();

  @Option(
      names = "--namespace",
      paramLabel = "NAME",
      description =
          "The OpenLineage namespace of jobs, and of datasets without one. The default is flink.")
  private String namespace = "flink";

  boolean hasQuestions() {
    return !upstream.isEmpty() || !downstream.isEmpty();
  }

  boolean formatHasAnswers() {
    return format != Format.TREE && format != Format.OPENLINEAGE;
  }

  boolean needsDatasets(boolean severalJobs) {
    return format == Format.OPENLINEAGE || (formatHasAnswers() && (severalJobs || hasQuestions()));
  }

  String render(List<NamedJob> jobs, boolean several) {
    Details details = new Details(indirect, expressions);
    if (format == Format.OPENLINEAGE) {
      return OpenLineageFormat.render(jobs, namespace, Instant.now(), several);
    }
    if (format == Format.TREE) {
      return jobs.stream().map(job -> tree(job, several)).collect(joining("\n"));
    }
    if (hasQuestions()) {
      return answers(new Warehouse(jobs, indirect), details);
    }
    return several
        ? flows(new Warehouse(jobs, indirect).flows(), details)
        : one(jobs.get(0), details);
  }

  private static String tree(NamedJob job, boolean titled) {
    return (titled ? TextFormat.oneLine(job.name()) + ": " : "") + TreeFormat.render(job.plan());
  }

  private String one(NamedJob job, Details details) {
    return switch (format) {
      case JSON -> JsonFormat.render(job, details);
      case DOT -> DotFormat.render(job.lineage(), details);
      default -> TextFormat.render(job.lineage(), details);
    };
  }

  private String flows(List<Flow> flows, Details details) {
    return switch (format) {
      case JSON -> new WarehouseJson(namespace, details).flows(flows);
      case DOT -> WarehouseDot.flows(flows, details);
      default -> WarehouseText.flows(flows, details);
    };
  }

  private String answers(Warehouse warehouse, Details details) {
    List<Answer> answers =
        concat(
            ask(warehouse, Direction.UPSTREAM, upstream),
            ask(warehouse, Direction.DOWNSTREAM, downstream));
    return switch (format) {
      case JSON -> new WarehouseJson(namespace, details).answers(answers);
      case DOT -> WarehouseDot.answers(answers, details);
      default -> WarehouseText.answers(answers, details);
    };
  }

  private static List<Answer> ask(Warehouse warehouse, Direction direction, List<String> names) {
    return names.stream().flatMap(name -> warehouse.ask(direction, name).stream()).toList();
  }
}
