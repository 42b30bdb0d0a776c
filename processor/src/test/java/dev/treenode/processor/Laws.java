package dev.treenode.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.truth.Correspondence;
import dev.treenode.Meta;
import dev.treenode.TreeException;
import dev.treenode.TreeNode;
import dev.treenode.walk.StructuralKey;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;

/** What must hold for every node. Fixtures call it on their own. */
@SuppressWarnings({"unchecked", "rawtypes"}) // The family is known only at run time.
public final class Laws {
  private static final Correspondence<Object, Object> SAME =
      Correspondence.from((a, b) -> a == b, "is the same object as");

  private Laws() {}

  /** Checks a tree whose root has this many children, and no inner ones. */
  public static void hold(TreeNode<?> root, int children) {
    hold(root, children, 0);
  }

  public static void hold(TreeNode<?> root, int children, int innerChildren) {
    assertWithMessage("children").that(root.children()).hasSize(children);
    assertWithMessage("inner children").that(root.innerChildren()).hasSize(innerChildren);
    hold(root);
  }

  /** Checks every node of a tree, in all of its families. */
  public static void hold(TreeNode<?> node) {
    findsWhatTheOracleFinds(node);
    readsBackWhatWasSet(node);
    mapsEachChildOnce(node);
    rewritesEveryNode(node);
    isAProductOfItsComponents(node);
    reachesItsVisitMethod(node);
    Oracle.allChildren(node).forEach(Laws::hold);
  }

  /** Returns the message of the {@link TreeException} that an action must throw. */
  public static String refusal(Runnable action) {
    return Assertions.assertThrows(TreeException.class, action::run).getMessage();
  }

  private static void findsWhatTheOracleFinds(TreeNode<?> node) {
    assertSame(node.children(), Oracle.children(node));
    assertSame(node.innerChildren(), Oracle.innerChildren(node));
    assertSame(
        node.allChildren(),
        Stream.concat(node.children().stream(), node.innerChildren().stream()).toList());
    assertSame(node.collect(Object.class), Oracle.preOrder(node));
  }

  private static void readsBackWhatWasSet(TreeNode node) {
    List<TreeNode<?>> before = Oracle.children(node);
    assertThat(node.withNewChildren(before)).isSameInstanceAs(node);

    List<?> twins = before.stream().map(Oracle::twin).toList();
    TreeNode changed = node.withNewChildren(twins);
    assertSame(Oracle.children(changed), twins);
    assertSame(Oracle.innerChildren(changed), Oracle.innerChildren(node));
    assertSame(Oracle.children(changed.withNewChildren(before)), before);
    assertSame(Oracle.children(node), before);
    assertThat(changed.structurallyEquals(node)).isTrue();
    assertThat(changed.structuralHash()).isEqualTo(node.structuralHash());
    StructuralKey.Table keys = new StructuralKey.Table();
    assertThat(keys.keyOf(changed)).isEqualTo(keys.keyOf(node));
  }

  private static void mapsEachChildOnce(TreeNode node) {
    assertThat(node.mapChildren(child -> child)).isSameInstanceAs(node);
    List<Object> offered = new ArrayList<>();
    List<Object> made = new ArrayList<>();
    TreeNode changed =
        node.mapChildren(
            child -> {
              offered.add(child);
              made.add(Oracle.twin((TreeNode<?>) child));
              return made.get(made.size() - 1);
            });
    assertSame(offered, Oracle.children(node));
    assertSame(Oracle.children(changed), made);
    assertSame(Oracle.innerChildren(changed), Oracle.innerChildren(node));
  }

  private static void rewritesEveryNode(TreeNode node) {
    assertThat(node.transformUp(each -> each)).isSameInstanceAs(node);
    List<TreeNode<?>> made = new ArrayList<>();
    TreeNode copy =
        node.transformAllUp(
            TreeNode.class,
            each -> {
              made.add(Oracle.twin((TreeNode<?>) each));
              return made.get(made.size() - 1);
            });
    assertSame(postOrderOfAll(copy), made);
    assertThat(made).hasSize(postOrderOfAll(node).size());
    assertThat(copy.toJSON()).isEqualTo(node.toJSON());
    assertThat(copy.treeString()).isEqualTo(node.treeString());
  }

  private static List<TreeNode<?>> postOrderOfAll(TreeNode<?> node) {
    List<TreeNode<?>> found = new ArrayList<>();
    Oracle.allChildren(node).forEach(child -> found.addAll(postOrderOfAll(child)));
    found.add(node);
    return found;
  }

  private static void isAProductOfItsComponents(TreeNode<?> node) {
    List<Object> elements = new ArrayList<>();
    for (RecordComponent component : Oracle.components(node)) {
      if (component.getType() != Meta.class) {
        assertThat(node.productElementName(elements.size())).isEqualTo(component.getName());
        elements.add(Oracle.call(component.getAccessor(), node));
      }
    }
    assertThat(node.mapProductIterator(element -> element)).isEqualTo(elements);
    assertThat(node.makeCopy(elements.toArray()).structurallyEquals(node)).isTrue();
  }

  private static void reachesItsVisitMethod(TreeNode<?> node) {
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
