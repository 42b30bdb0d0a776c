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
import java.util.function.BiFunction;
import java.util.function.Function;
import tools.jackson.databind.json.JsonMapper;

/** Saves and loads real trees as JSON, with a {@code TreeModule} and with databind alone. */
public final class SavingRows {
  private static final Speedup SAVING = new Speedup(1, 2);
  private static final Speedup LOADING = new Speedup(1.3, 2);

  /** Stands for the annotation on the root. Both subjects then write the very same bytes. */
  @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
  private interface Typed {}

  /** A mapper's writer, and its reader for one root type. */
  private record Saver(Function<Object, byte[]> save, Function<byte[], Object> load) {}

  /** Makes the saver of a family, with the module or without it. */
  private interface Jackson extends BiFunction<TreeFamily<?>, Boolean, Saver> {}

  private SavingRows() {}

  /** Returns treenode's rows, in the order of the report. */
  public static List<Row> all() {
    List<Row> rows = new ArrayList<>();
    for (Corpus corpus : List.of(Corpus.JAVA, Corpus.JAVASCRIPT)) {
      for (String operation : List.of("save", "save.copy", "load")) {
        for (Row row :
            List.of(
                compared(operation, corpus, "", SavingRows::jackson2),
                compared(operation, corpus, ".jackson3", SavingRows::jackson3))) {
          rows.add(corpus == Corpus.JAVA ? row.core() : row);
        }
      }
    }
    return rows;
  }

  private static Row compared(String operation, Corpus corpus, String suffix, Jackson jackson) {
    return row(operation, corpus, "treenode" + suffix, family -> jackson.apply(family, true))
        .against(
            row(operation, corpus, "databind" + suffix, family -> jackson.apply(family, false)),
            switch (operation) {
              case "save" -> SAVING;
              case "load" -> LOADING;
              default -> Speedup.NONE;
            })
        .in("Saving", FULL);
  }

  private static Saver jackson2(TreeFamily<?> family, boolean withModule) {
    ObjectMapper mapper = new ObjectMapper();
    if (withModule) {
      mapper.registerModule(new TreeModule(family));
    } else {
      mapper.registerModule(new Jdk8Module()).addMixIn(family.rootType(), Typed.class);
      mapper.registerSubtypes(family.nodeClasses());
    }
    ObjectWriter writer = mapper.writer();
    ObjectReader reader = mapper.readerFor(family.rootType());
    return new Saver(tree -> save(writer, tree), json -> load(reader, json));
  }

  private static Saver jackson3(TreeFamily<?> family, boolean withModule) {
    JsonMapper.Builder builder = JsonMapper.builder();
    if (withModule) {
      builder.addModule(new dev.treenode.jackson3.TreeModule(family));
    } else {
      builder.addMixIn(family.rootType(), Typed.class).registerSubtypes(family.nodeClasses());
    }
    JsonMapper mapper = builder.build();
    return new Saver(
        mapper.writer()::writeValueAsBytes, mapper.readerFor(family.rootType())::readValue);
  }

  private static Row row(
      String operation, Corpus corpus, String subject, Function<TreeFamily<?>, Saver> maker) {
    return new Row(
            operation,
            corpus.label(),
            subject,
            () -> workload(operation, corpus, corpus.model("plain"), maker))
        .after(corpus::prepare);
  }

  private static <T> Workload workload(
      String name, Corpus corpus, RealModel<T> model, Function<TreeFamily<?>, Saver> maker) {
    Saver saver =
        maker.apply(
            corpus == Corpus.JAVA ? PlainJavaTrees.family() : PlainJavaScriptTrees.family());
    Operation<T, ?> operation =
        switch (name) {
          case "save" -> Operation.plain(saver.save::apply);
          // A node's first identity hash costs more than later ones, so this saves new nodes.
          case "save.copy" -> Operation.plain(tree -> saver.save.apply(model.copy(tree)));
          default -> Operation.given(saver.save::apply, (tree, json) -> saver.load.apply(json));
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
