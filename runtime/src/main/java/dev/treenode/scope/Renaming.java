package dev.treenode.scope;

import dev.treenode.TreeException;
import dev.treenode.internal.Children;
import dev.treenode.scope.Language.Naming;
import dev.treenode.scope.Site.Name;
import dev.treenode.spi.Root;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Rebuilds a resolved tree with other names, and with values for free uses. A node gets its new
 * names before its new children, so that a factory which looks at both last sees them agree.
 */
final class Renaming {
  private Renaming() {}

  @SuppressWarnings("unchecked") // A rebuild checks each slot.
  static <N> N apply(
      List<Site<N>> sites, Function<Name<N>, String> names, Map<String, ? extends N> values) {
    Object[] nodes = new Object[sites.size()];
    for (Site<N> site : sites) {
      nodes[site.number] = site.names.isEmpty() ? site.node.node() : renamed(site, names);
    }
    List<@Nullable List<Object>> changed = new ArrayList<>(Collections.nCopies(nodes.length, null));
    Object root = nodes[0];
    for (int i = nodes.length - 1; i > 0; i--) {
      Site<N> site = sites.get(i);
      Object node = nodes[i];
      List<Object> children = changed.set(i, null);
      if (children != null) {
        node = Children.replace(site.node.with(node), children);
      }
      for (Name<N> name : site.names) {
        if (name.binding == null && values.containsKey(name.text)) {
          node = replaced(name, node, values.get(name.text));
        }
      }
      Site<N> parent = site.parentNode();
      if (!parent.isNode() && site.isNode()) {
        root = site.node.checked(node);
      } else if (node != site.node.node()) {
        List<Object> siblings = changed.get(parent.number);
        if (siblings == null) {
          siblings = new ArrayList<>(Children.of(parent.node));
          changed.set(parent.number, siblings);
        }
        siblings.set(site.ordinal, node);
      }
    }
    return (N) root;
  }

  @SuppressWarnings("ReferenceEquality") // A rule that was given twice is two rules.
  private static <N> Object renamed(Site<N> site, Function<Name<N>, String> names) {
    Object node = site.node.node();
    for (int i = 0; i < site.names.size(); ) {
      Naming naming = site.names.get(i).naming;
      List<String> texts = new ArrayList<>(1);
      boolean differs = false;
      for (; i < site.names.size() && site.names.get(i).naming == naming; i++) {
        String text = Objects.requireNonNull(names.apply(site.names.get(i)), "name");
        differs |= !text.equals(site.names.get(i).text);
        texts.add(text);
      }
      if (differs) {
        Root old = site.node;
        node = naming.with(node, List.copyOf(texts));
        if (node == null
            || node.getClass() != old.node().getClass()
            || !naming.of(node).equals(texts)
            || !isSame(Children.of(old), Children.of(old.with(node)))) {
          throw new TreeException(
              "Cannot rename %s to %s: its function must return the same class, with those names and the same children. If it calls a factory that simplifies, call the constructor."
                  .formatted(site.cursor(), texts));
        }
      }
    }
    return node;
  }

  private static boolean isSame(List<Object> a, List<Object> b) {
    boolean same = a.size() == b.size();
    for (int i = 0; same && i < a.size(); i++) {
      same = a.get(i) == b.get(i);
    }
    return same;
  }

  private static Object replaced(Name<?> use, Object node, Object value) {
    Root old = use.site.node;
    var withValue = use.naming.withValue();
    if (withValue == null && !old.type().holds(old.edges())) {
      return value;
    } else if (withValue != null && use.naming.type().isInstance(node)) {
      return withValue.apply(node, value);
    }
    throw new TreeException(
        "Cannot substitute for %s in %s: %s"
            .formatted(
                use.text,
                use.site.cursor(),
                withValue == null
                    ? "it can have children, so its use() needs a function that puts a value in"
                    : "its factory has turned it into another class"));
  }
}
