package dev.treenode.search;

import java.util.ArrayList;
import java.util.List;

/** A list of terms that only grows, so a reader needs just a position to find what is new. */
final class Choices {
  private final List<Term> terms = new ArrayList<>(1);
  private List<Runnable> waiting = List.of();

  int size() {
    return terms.size();
  }

  Term get(int index) {
    return terms.get(index);
  }

  void add(Term term) {
    terms.add(term);
    waiting.forEach(Runnable::run);
    waiting = List.of();
  }

  /** Tells a reader, once, when a term is added. */
  void await(Runnable reader) {
    waiting = waiting.isEmpty() ? new ArrayList<>(2) : waiting;
    waiting.add(reader);
  }
}
