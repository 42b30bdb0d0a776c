package dev.treenode.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.truth.Correspondence;
import dev.treenode.Meta;
import dev.treenode.TreeException;
import dev.treenode.TreeView;
import dev.treenode.walk.StructuralKey;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assertions;

/** What must hold for every node. Fixtures call it on their own. */
@SuppressWarnings({"unchecked", "rawtypes"}) // The family is known only at run time.
public final class Laws {
  private static final Correspondence<Object, Object> SAME =
      Correspondence.from((a, b) -> a == b, "is the same object as");

  private Laws() {}

  /** Checks a tree whose root has this many children, and no inner ones. */
  public static void hold(Object root, int children) {
    hold(root, children, 0);
  }

  public static void hold(Object root, int children, int innerChildren) {
    assertWithMessage("children").that(view(root).children()).hasSize(children);
    assertWithMessage("inner children").that(view(root).innerChildren()).hasSize(innerChildren);
    hold(root);
  }

  /** Checks every node of a tree, in all of its families. */
  public static void hold(Object node) {
    findsWhatTheOracleFinds(node);
    readsBackWhatWasSet(node);
    mapsEachChildOnce(node);
    rewritesEveryNode(node);
    missesNoInstanceOfAnyClass(node, view(node), false);
    missesNoInstanceOfAnyClass(node, view(node).acrossFamilies(), true);
    isAProductOfItsComponents(node);
    reachesItsVisitMethod(node);
    Oracle.allChildren(node).forEach(Laws::hold);
  }

  /** Returns the message of the {@link TreeException} that an action must throw. */
  public static String refusal(Runnable action) {
    return Assertions.assertThrows(TreeException.class, action::run).getMessage();
  }

  private static void findsWhatTheOracleFinds(Object node) {
    assertSame(view(node).children(), Oracle.children(node));
    assertSame(nodes(view(node).innerChildren()), Oracle.innerChildren(node));
    assertSame(nodes(view(node).allChildren()), Oracle.allChildren(node));
    assertSame(view(node).acrossFamilies().children(), Oracle.allChildren(node));
    assertSame(view(node).collect(Object.class), Oracle.preOrder(node, false));
  }

  private static void readsBackWhatWasSet(Object node) {
    List<Object> before = Oracle.children(node);
    assertThat(view(node).withNewChildren(before)).isSameInstanceAs(node);

    List<?> twins = before.stream().map(Oracle::twin).toList();
    Object changed = view(node).withNewChildren(twins);
    assertSame(Oracle.children(changed), twins);
    assertSame(Oracle.innerChildren(changed), Oracle.innerChildren(node));
    assertSame(Oracle.children(view(changed).withNewChildren(before)), before);
    assertSame(Oracle.children(node), before);
    assertThat(view(changed).structurallyEquals(node)).isTrue();
    assertThat(view(changed).structuralHash()).isEqualTo(view(node).structuralHash());
    StructuralKey.Table keys = new StructuralKey.Table();
    assertThat(keys.keyOf(view(changed))).isEqualTo(keys.keyOf(view(node)));
  }

  private static void mapsEachChildOnce(Object node) {
    assertThat(view(node).mapChildren(child -> child)).isSameInstanceAs(node);
    List<Object> offered = new ArrayList<>();
    List<Object> made = new ArrayList<>();
    Object changed =
        view(node)
            .mapChildren(
                child -> {
                  offered.add(child);
                  made.add(Oracle.twin(child));
                  return made.get(made.size() - 1);
                });
    assertSame(offered, Oracle.children(node));
    assertSame(Oracle.children(changed), made);
    assertSame(Oracle.innerChildren(changed), Oracle.innerChildren(node));
  }

  private static void rewritesEveryNode(Object node) {
    assertThat(view(node).transformUp(each -> each)).isSameInstanceAs(node);
    List<Object> made = new ArrayList<>();
    Object copy =
        view(node)
            .transformAllUp(
                Object.class,
                each -> {
                  made.add(Oracle.twin(each));
                  return made.get(made.size() - 1);
                });
    assertSame(Oracle.postOrder(copy, true), made);
    assertThat(made).hasSize(Oracle.postOrder(node, true).size());
    assertThat(view(copy).toJSON()).isEqualTo(view(node).toJSON());
    assertThat(view(copy).treeString()).isEqualTo(view(node).treeString());
  }

  /**
   * A slot is skipped by its type, so each class and interface in the tree is tried as a filter.
   */
  private static void missesNoInstanceOfAnyClass(Object root, TreeView view, boolean across) {
    List<Object> down = Oracle.preOrder(root, across);
    List<Object> up = Oracle.postOrder(root, across);
    for (Class<?> type :
        down.stream().flatMap(each -> Oracle.supertypes(each.getClass())).distinct().toList()) {
      List<Object> expected = down.stream().filter(type::isInstance).toList();
      assertSame(view.collect(type), expected);
      List<Object> seen = new ArrayList<>();
      assertThat(view.transformDown(type, each -> seen.add(each) ? each : null))
          .isSameInstanceAs(root);
      assertSame(seen, expected);
      seen.clear();
      view.transformUp(type, each -> seen.add(each) ? each : null);
      assertSame(seen, up.stream().filter(type::isInstance).toList());
      seen.clear();
      Object copy =
          view.transformUp(
              type, each -> seen.add(Oracle.twin(each)) ? seen.get(seen.size() - 1) : null);
      assertSame(Oracle.postOrder(copy, across).stream().filter(type::isInstance).toList(), seen);
    }
  }

  private static TreeView view(Object node) {
    return Oracle.view(node);
  }

  private static List<Object> nodes(List<TreeView<?>> views) {
    return views.stream().map(view -> view.rootAs(Object.class)).toList();
  }

  private static void isAProductOfItsComponents(Object node) {
    List<Object> elements = new ArrayList<>();
    for (Field component : Oracle.components(node)) {
      // Fixtures call their own metadata "metaLine", since the annotation is not kept at run time.
      if (component.getType() != Meta.class && !component.getName().equals("metaLine")) {
        assertThat(view(node).productElementName(elements.size())).isEqualTo(component.getName());
        elements.add(Oracle.read(component, node));
      }
    }
    assertThat(view(node).mapProductIterator(element -> element)).isEqualTo(elements);
    assertThat(view(view(node).makeCopy(elements.toArray())).structurallyEquals(node)).isTrue();
  }

  private static void reachesItsVisitMethod(Object node) {
    for (Method accept : node.getClass().getMethods()) {
      if (accept.getName().equals("accept")
          && accept.getParameterCount() == 1
          && accept.getDeclaringClass().getName().endsWith("Ops")) {
        Class<?> type = accept.getParameterTypes()[0];
        Object echo =
            Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> arguments[0]);
        assertThat(Oracle.call(accept, node, echo)).isSameInstanceAs(node);
      }
    }
  }

  private static void assertSame(List<?> actual, List<?> expected) {
    assertThat(actual).comparingElementsUsing(SAME).containsExactlyElementsIn(expected).inOrder();
  }
}
