package dev.treenode.samples.benchmarks.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tables, a chart and a check that results agree, from nothing but JMH's JSON. */
public final class Report {
  /** The name under which JMH's JSON is saved. */
  public static final String RESULTS_FILE = "results.json";

  private final ObjectMapper mapper = new ObjectMapper();
  private final Map<String, Run> runs = new LinkedHashMap<>();

  /** Adds saved results, which replace any earlier ones for the same row and JVM. */
  public void read(Path file) {
    try {
      for (JsonNode entry : mapper.readValue(file.toFile(), JsonNode[].class)) {
        var row = new Measurement(entry);
        runs.computeIfAbsent(row.jvm(), jvm -> new Run()).add(row);
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "Cannot read results from " + file + ": " + e.getMessage(), e);
    }
  }

  /** Returns the tables. */
  public String markdown() {
    var text = new StringBuilder(Tables.LEGEND);
    runs.forEach((jvm, run) -> text.append(Tables.of(jvm, run)));
    return text.toString();
  }

  /** Writes the tables, the chart, and the results that they were made from. */
  public void saveIn(Path directory) throws IOException {
    mapper
        .writerWithDefaultPrettyPrinter()
        .writeValue(
            directory.resolve(RESULTS_FILE).toFile(), rows().map(Measurement::json).toList());
    Files.writeString(directory.resolve("report.md"), markdown());
    Files.writeString(directory.resolve("headlines.md"), Headline.table(runs));
    Files.writeString(directory.resolve("chart.svg"), Chart.of(runs));
  }

  /** Returns a message for each operation and input on which the subjects' results differ. */
  public List<String> disagreements() {
    List<String> messages = new ArrayList<>();
    rows()
        .collect(Collectors.groupingBy(Measurement::job, TreeMap::new, Collectors.toList()))
        .forEach(
            (job, rows) -> {
              if (rows.stream()
                      .flatMapToDouble(r -> Arrays.stream(r.fingerprints()))
                      .distinct()
                      .count()
                  > 1) {
                messages.add("Results differ on " + job + ": " + fingerprints(rows));
              }
            });
    return messages;
  }

  private static String fingerprints(List<Measurement> rows) {
    return rows.stream()
        .map(row -> row.subject() + " " + (long) row.fingerprints()[0])
        .collect(Collectors.joining(", "));
  }

  private Stream<Measurement> rows() {
    return runs.values().stream().flatMap(run -> run.rows().stream());
  }
}
