package dev.treenode.samples.benchmarks.real;

import static dev.treenode.samples.benchmarks.Tier.FULL;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import dev.treenode.TreeFamily;
import dev.treenode.jackson.TreeModule;
import dev.treenode.samples.benchmarks.Row;
import dev.treenode.samples.benchmarks.Workload;
import dev.treenode.samples.benchmarks.families.PlainJavaScriptTrees;
import dev.treenode.samples.benchmarks.families.PlainJavaTrees;
import dev.treenode.samples.benchmarks.report.Speedup;
import dev.treenode.samples.benchmarks.trees.Operation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Saves and loads real trees as JSON, with {@link TreeModule} and with databind alone. */
public final class SavingRows {
  private static final Speedup TARGET = new Speedup(1.3, 2);

  /** Stands for the annotation on the root. Both subjects then write the very same bytes. */
  @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
  private interface Typed {}

  private SavingRows() {}

  /** Returns treenode's rows, in the order of the report. */
  public static List<Row> all() {
    List<Row> rows = new ArrayList<>();
    for (Corpus corpus : List.of(Corpus.JAVA, Corpus.JAVASCRIPT)) {
      for (String operation : List.of("save", "save.copy", "load")) {
        Row row =
            row(operation, corpus, "treenode", SavingRows::treenode)
                .against(
                    row(operation, corpus, "databind", SavingRows::databind),
                    operation.equals("save.copy") ? Speedup.NONE : TARGET)
                .in("Saving", FULL);
        rows.add(corpus == Corpus.JAVA ? row.core() : row);
      }
    }
    return rows;
  }

  private static ObjectMapper treenode(TreeFamily<?> family) {
    return new ObjectMapper().registerModule(new TreeModule(family));
  }

  private static ObjectMapper databind(TreeFamily<?> family) {
    ObjectMapper mapper =
        new ObjectMapper()
            .registerModule(new Jdk8Module())
            .addMixIn(family.rootType(), Typed.class);
    mapper.registerSubtypes(family.nodeClasses());
    return mapper;
  }

  private static Row row(
      String operation,
      Corpus corpus,
      String subject,
      Function<TreeFamily<?>, ObjectMapper> maker) {
    return new Row(
            operation,
            corpus.label(),
            subject,
            () -> workload(operation, corpus, corpus.model("plain"), maker))
        .after(corpus::prepare);
  }

  private static <T> Workload workload(
      String name, Corpus corpus, RealModel<T> model, Function<TreeFamily<?>, ObjectMapper> maker) {
    TreeFamily<?> family =
        corpus == Corpus.JAVA ? PlainJavaTrees.family() : PlainJavaScriptTrees.family();
    ObjectMapper mapper = maker.apply(family);
    ObjectWriter writer = mapper.writer();
    ObjectReader reader = mapper.readerFor(family.rootType());
    Operation<T, ?> operation =
        switch (name) {
          case "save" -> Operation.plain(tree -> save(writer, tree));
          // A node's first identity hash costs more than later ones, so this saves new nodes.
          case "save.copy" -> Operation.plain(tree -> save(writer, model.copy(tree)));
          default ->
              Operation.given(tree -> save(writer, tree), (tree, json) -> load(reader, json));
        };
    return new CorpusWorkload<>(
        corpus,
        corpus.trees(model),
        operation,
        List.of(),
        result ->
            result instanceof byte[] json
                ? Arrays.hashCode(json)
                : model.describe(result).hashCode());
  }

  private static byte[] save(ObjectWriter writer, Object tree) {
    try {
      return writer.writeValueAsBytes(tree);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Object load(ObjectReader reader, byte[] json) {
    try {
      return reader.readValue(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
