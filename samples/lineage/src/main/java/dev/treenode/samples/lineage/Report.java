package dev.treenode.samples.lineage;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What a run has to say besides its result. A set-up script's message is kept once for all jobs.
 */
public final class Report {
  private final Set<String> errors = new LinkedHashSet<>();
  private final Set<String> notes = new LinkedHashSet<>();

  /** Records a statement or job that has been left out of the result. */
  public void error(String message) {
    errors.add(message);
  }

  public void note(String message) {
    notes.add(message);
  }

  public boolean hasErrors() {
    return !errors.isEmpty();
  }

  List<String> errors() {
    return List.copyOf(errors);
  }

  List<String> notes() {
    return List.copyOf(notes);
  }
}
