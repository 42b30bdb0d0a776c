package dev.treenode.samples.benchmarks.report;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** One line of the manual's short table and of its chart: a row and a peer, in plain words. */
record Headline(String title, String row, String peer, String peerTitle) {
  private static final String VISITOR = "hand-written visitor";

  static final List<Headline> ALL =
      List.of(
          new Headline(
              "Java: rewrite one class",
              "transformUp.expression/real-java/treenode.plain.class",
              "visitor",
              VISITOR),
          new Headline(
              "Java: collect one class",
              "collect.expression/real-java/treenode.plain",
              "visitor",
              VISITOR),
          new Headline(
              "JavaScript: collect one class",
              "collect.expression/real-javascript/treenode.plain",
              "visitor",
              VISITOR),
          new Headline(
              "Java: a lambda on every node",
              "foreach/real-java/treenode.plain",
              "visitor",
              VISITOR),
          new Headline(
              "Java: a folder", "size/real-java/treenode.sealed.folder", "visitor", VISITOR),
          new Headline(
              "Java: a walk with fifty hooks",
              "fiftyHooks/real-java/treenode.sealed.walk",
              "visitor",
              "fifty visitors"),
          new Headline(
              "Java: thirty rules to a fixed point",
              "rules/real-java/treenode.plain",
              "visitor",
              "thirty visitors"),
          new Headline(
              "Java: thirty rules, each once",
              "rules.once/real-java/treenode.plain",
              "visitor",
              "thirty visitors"),
          new Headline(
              "Small trees: rewrite one class",
              "rewrite/small/treenode.transformUp",
              "instanceof",
              "hand-written recursion"),
          new Headline(
              "Java: rewrite one class",
              "transformUp.expression/real-java/treenode.plain.class",
              "javaparser",
              "JavaParser"),
          new Headline(
              "Java: load from JSON", "load/real-java/treenode", "databind", "Jackson databind"),
          new Headline(
              "Random: rewrite with a lambda",
              "transformUp/9-balanced-100-few/treenode.sealed",
              "spark",
              "Spark Catalyst"),
          new Headline(
              "Random: rewrite with a lambda",
              "transformUp/9-balanced-100-few/treenode.sealed",
              "calcite",
              "Calcite"),
          new Headline(
              "Every order of eight tables",
              "search/8-tables/treenode",
              "calcite.topDown",
              "Calcite, top-down"));

  /** Returns this line's ratio, if both of its rows were measured. */
  Optional<Run.Ratio> in(Run run) {
    return run.rows().stream()
        .filter(each -> each.name().equals(row))
        .flatMap(each -> run.ratios(each).stream())
        .filter(ratio -> ratio.other().subject().equals(peer))
        .findFirst();
  }

  /** Returns the short table, with a column for each JVM. */
  static String table(Map<String, Run> runs) {
    var text = new StringBuilder("| Job | Against | " + String.join(" | ", runs.keySet()) + " |\n");
    text.append("|---|---").append("|--:".repeat(runs.size())).append("|\n");
    for (Headline line : ALL) {
      String ratios =
          runs.values().stream()
              .map(run -> line.in(run).map(ratio -> Figures.ratio(ratio.speedup())).orElse(""))
              .collect(Collectors.joining(" | "));
      text.append("| %s | %s | %s |\n".formatted(line.title, line.peerTitle, ratios));
    }
    return text.toString();
  }
}
