package folders;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNodeClass;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The type parameter passes through, under another name in one record. */
@TreeNodeClass
sealed interface Tree<T> {
  record Leaf<T>(T value) implements Tree<T> {}

  record Keyed<T>(Map<T, Tree<T>> byKey, Map.Entry<List<String>, Tree<T>> node) implements Tree<T> {}

  record Renamed<U>(Map<U, Tree<U>> byKey) implements Tree<U> {}
}

@TreeNodeClass
sealed interface Typed<T> extends TypedOps<T> {
  record Num(int value) implements Typed<Integer> {}

  record Test<T>(Typed<Integer> test, Typed<T> then) implements Typed<T> {}
}

@TreeNodeClass
sealed interface Open extends OpenOps {
  record Closed(Pair<String, Open> named, Pair<Open, Open> both, Optional<Arg> arg) implements Open {}

  non-sealed interface Plugin extends Open {}

  enum End implements Open {
    END
  }
}

record Pair<A, B>(A original, B second) {}

sealed interface Arg {
  record Star() implements Arg {}

  record Range(Open low, Open high) implements Arg {}
}

@TreeNodeClass
record Extra(Open first, List<Open> rest) implements Open.Plugin, ExtraOps {}

/** One class may fold two families. */
class Texts implements TreeFolder<String, String>, TypedFolder<String> {
  @Override
  public String foldLeaf(Tree.Leaf<String> leaf) {
    return leaf.value();
  }

  @Override
  public String foldKeyed(
      Tree.Keyed<String> keyed, Map<String, String> byKey, Map.Entry<List<String>, String> node) {
    return byKey + " " + node;
  }

  @Override
  public String foldRenamed(Tree.Renamed<String> renamed, Map<Object, String> byKey) {
    return byKey.toString();
  }

  @Override
  public String foldNum(Typed.Num num) {
    return "" + num.value();
  }

  @Override
  public String foldTest(Typed.Test<?> node, String test, String then) {
    return test + "?" + then;
  }
}

class OpenText implements OpenFolder<String> {
  @Override
  public String foldEnd(Open.End end) {
    return ".";
  }

  @Override
  public String foldClosed(
      Open.Closed closed,
      PairResults<String> named,
      PairResults_<String> both,
      Optional<List<String>> arg) {
    return named.original().original() + named.second() + both.original_() + both.second() + arg.orElseThrow();
  }

  @Override
  public String foldPlugin(Open.Plugin plugin, List<String> children) {
    return plugin.nodeName() + children;
  }
}

public class Check {
  public static void run() {
    Tree<String> leaf = new Tree.Leaf<>("a");
    Tree<String> renamed = new Tree.Renamed<>(Map.of("r", leaf));
    assertThat(new Texts().fold(new Tree.Keyed<>(Map.of("k", renamed), Map.entry(List.of("e"), leaf))))
        .isEqualTo("{k={r=a}} [e]=a");
    assertThat(new Texts().fold(new Typed.Test<>(new Typed.Num(1), new Typed.Num(2)))).isEqualTo("1?2");

    Open end = Open.End.END;
    Open extra = new Extra(end, List.of(end));
    Open open =
        new Open.Closed(new Pair<>("n", end), new Pair<>(extra, end), Optional.of(new Arg.Range(end, extra)));
    String text = "n.Extra[., .].[., Extra[., .]]";
    assertThat(new OpenText().fold(open)).isEqualTo(text);
    for (int depth = 0; depth < 70; depth++) {
      open = new Extra(open, List.of());
      text = "Extra[" + text + "]";
      assertThat(new OpenText().fold(open)).isEqualTo(text);
    }
    assertThat(OpenSlots.CLOSED_ARG_LOW.component()).isEqualTo("arg.low");
  }
}
