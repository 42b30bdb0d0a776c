package dev.treenode.samples.lineage.warehouse;

import dev.treenode.samples.lineage.analysis.Output;
import dev.treenode.samples.lineage.model.Dataset;
import dev.treenode.samples.lineage.model.Storage;
import dev.treenode.samples.lineage.model.Table;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Decides which tables of several jobs are one dataset. */
public final class Datasets {
  /** A table whose options name no dataset is known by its name, its connector and its marks. */
  private record Unnamed(Table table, Map<String, String> marks, String owner) {}

  private final Map<Unnamed, Dataset> unnamed = new HashMap<>();
  private final Set<String> takenNames = new HashSet<>();
  private final Set<Dataset> written = new LinkedHashSet<>();
  private final Map<Dataset, List<Dataset>> matches = new HashMap<>();

  public Datasets(List<NamedJob> jobs) {
    for (NamedJob job : jobs) {
      job.lineage().inputs().keySet().forEach(table -> declared(job, table));
      for (Output output : job.lineage().outputs()) {
        written.addAll(declared(job, output.table()));
      }
    }
  }

  /** A pattern stands for itself, and for the datasets that fit it among those that jobs write. */
  public List<Dataset> read(NamedJob job, Table table) {
    return declared(job, table).stream()
        .flatMap(
            dataset ->
                dataset.isPattern()
                    ? matches.computeIfAbsent(dataset, this::withMatches).stream()
                    : Stream.of(dataset))
        .toList();
  }

  /** Returns the datasets that the table's definition names, which are those that it writes to. */
  public List<Dataset> declared(NamedJob job, Table table) {
    Storage storage = job.storage(table);
    if (!storage.address().datasets().isEmpty()) {
      return storage.address().datasets();
    }
    // Rows that are made up or thrown away pass between no two definitions.
    String definition = storage.definition().isEmpty() ? job.name() : storage.definition();
    String owner = storage.address().keepsRows() ? "" : definition;
    return List.of(
        unnamed.computeIfAbsent(
            new Unnamed(table, storage.address().marks(), owner), added -> unusedName(table)));
  }

  private Dataset unusedName(Table table) {
    String name = Table.dotted(table.path());
    for (int number = 2; !takenNames.add(name); number++) {
      name = name.replaceFirst("(#\\d+)?$", "#" + number);
    }
    return Dataset.inFlink(name);
  }

  private List<Dataset> withMatches(Dataset pattern) {
    try {
      Pattern names = Pattern.compile(pattern.name());
      Stream<Dataset> fitting =
          written.stream()
              .filter(dataset -> dataset.namespace().equals(pattern.namespace()))
              .filter(dataset -> names.matcher(dataset.name()).matches());
      return Stream.concat(Stream.of(pattern), fitting).distinct().toList();
    } catch (PatternSyntaxException e) {
      // The connector would refuse it too. It still names what the job is meant to read.
      return List.of(pattern);
    }
  }
}
