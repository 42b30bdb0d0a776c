package dev.treenode.samples.lineage;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.treenode.samples.lineage.model.PlanException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A job's file, and the name that the job takes from it. */
public record JobFile(String name, String file) {
  public static JobFile of(String file) {
    return new JobFile(
        file.equals("-") ? "stdin" : withoutExtension(new File(file).getName()), file);
  }

  public static boolean isFolder(String argument) {
    return new File(argument).isDirectory();
  }

  /** Returns the named files, and those of a kind in and below the named folders, each once. */
  public static List<JobFile> find(List<String> arguments, String extension, List<String> except)
      throws IOException {
    Set<File> seen = new HashSet<>();
    for (String file : except) {
      seen.add(new File(file).getCanonicalFile());
    }
    List<JobFile> found = new ArrayList<>();
    for (String argument : arguments) {
      for (JobFile job :
          isFolder(argument) ? inFolder(argument, extension) : List.of(of(argument))) {
        if (seen.add(new File(job.file).getCanonicalFile())) {
          found.add(job);
        }
      }
    }
    Map<String, Long> uses = found.stream().collect(groupingBy(JobFile::name, counting()));
    return found.stream()
        .map(job -> uses.getOrDefault(job.name, 0L) > 1 ? new JobFile(job.file, job.file) : job)
        .toList();
  }

  private static List<JobFile> inFolder(String argument, String extension) throws IOException {
    // The folder itself may be a link, which a walk does not enter.
    Path folder = Path.of(argument).toRealPath();
    try (Stream<Path> all = Files.walk(folder)) {
      List<JobFile> jobs =
          all.filter(Files::isRegularFile)
              .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
              .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(extension))
              .filter(name -> !name.startsWith(".") && !name.contains("/."))
              .sorted()
              .map(name -> new JobFile(withoutExtension(name), new File(argument, name).getPath()))
              .toList();
      if (jobs.isEmpty()) {
        throw new PlanException("the folder " + argument + " has no " + extension + " file");
      }
      return jobs;
    } catch (UncheckedIOException e) {
      throw new PlanException("cannot read " + e.getMessage(), e);
    }
  }

  private static String withoutExtension(String name) {
    return name.replaceFirst("(?<=.)\\.\\w+$", "");
  }
}
