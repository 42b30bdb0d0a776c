package dev.treenode.format;

import dev.treenode.Meta;
import dev.treenode.Origin;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Saves and loads the trees of one module with one mapper. It throws a {@link Refusal} whose
 * message is complete, or else the stream's own failure.
 */
public final class TreeFormat {
  private final Codecs codecs;

  /** What is known of the settings that were last written with. */
  private volatile @Nullable Trials trials;

  /** Asks the mapper nothing until the first tree, so the mapper need not be complete yet. */
  public TreeFormat(Registry registry, Mapper mapper) {
    codecs = new Codecs(registry, mapper);
  }

  /** Writes a node, a {@code Meta} or an {@code Origin}, which is of a declared type. */
  public void write(Object tree, Class<?> type, Output output) throws IOException {
    try {
      Trials known = trials;
      if (known == null || !known.areFor(output)) {
        if (known == null) {
          Trials.requireFitEncoding(output);
        }
        known = new Trials(output);
        // A tree in data that is being tried out does not displace the settings in use.
        if (!output.isScratch()) {
          trials = known;
        }
      }
      Codec codec =
          tree instanceof Meta || tree instanceof Origin ? codecs.root(type) : codecs.anyNode();
      new TreeWriter(output, codecs, known).writeTree(tree, codec);
    } catch (IOException | RuntimeException e) {
      throw report("write", type, Refusal.of(e));
    }
  }

  /**
   * Reads a value of a declared type, from the current token.
   *
   * @param mayHaveTypeId whether the mapper has default typing, and so may have wrapped the tree
   */
  public @Nullable Object read(Class<?> type, Input input, boolean mayHaveTypeId)
      throws IOException {
    TreeReader in = new TreeReader(input, codecs);
    Refusal problem;
    try {
      return mayHaveTypeId ? in.readWrappedTree(codecs.root(type)) : in.readTree(codecs.root(type));
    } catch (IOException | RuntimeException e) {
      problem = Refusal.of(e);
    } catch (StackOverflowError e) {
      problem =
          new Refusal(
              "the input is too deep for this thread's stack, or for a constructor that recurses");
    }
    Refusal report = report("read", type, problem);
    report.isInBuffer = in.replay != null;
    throw report;
  }

  private Refusal report(String verb, Class<?> type, Refusal refusal) throws IOException {
    Throwable cause = refusal.getCause();
    String problem = refusal.getMessage();
    if (problem == null && cause != null) {
      problem = codecs.mapper.explain(cause);
      if (problem == null && cause instanceof IOException ofStream) {
        throw ofStream;
      } else if (problem == null) {
        throw (RuntimeException) cause;
      }
    }
    String root = codecs.names.simple(type);
    return new Refusal("Cannot %s %s%s: %s".formatted(verb, root, refusal.place(), problem), cause);
  }
}
