package dev.treenode.samples.adoption;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeView;
import io.substrait.expression.Expression;
import io.substrait.relation.Rel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SubstraitTest {
  private static final FieldOracle ORACLE =
      new FieldOracle("io.substrait.", List.of(Expression.class, Rel.class));
  private static final List<Object> trees = new ArrayList<>();

  @BeforeAll
  static void makeTrees() throws IOException {
    RandomValues values = new RandomValues(new Random(1));
    for (int i = 0; i < 1000; i++) {
      values.next(i % 2 == 0 ? Rel.class : Expression.class, 4).ifPresent(trees::add);
    }
  }

  @Test
  void findsTheNodesThatTheFieldsHold() {
    for (Object tree : trees) {
      ORACLE.assertFound(tree, nodes(tree));
    }
  }

  @Test
  void aRebuildLosesNothing() {
    for (Object node : trees.stream().flatMap(tree -> nodes(tree).stream()).toList()) {
      TreeView<?> view = view(node);

      assertThat(view.makeCopy(view.mapProductIterator(each -> each).toArray())).isEqualTo(node);
    }
  }

  @Test
  void aRewriteReachesEveryLiteralAndChangesNothingElse() {
    int changed = 0;
    for (Object tree : trees) {
      Object rewritten =
          view(tree)
              .acrossFamilies()
              .transformUp(
                  Expression.StrLiteral.class,
                  text -> ExprsTrees.withValue(text, "new " + text.value()));

      List<Object> texts =
          ORACLE.nodes(rewritten).stream().filter(Expression.StrLiteral.class::isInstance).toList();
      texts.forEach(text -> assertThat(((Expression.StrLiteral) text).value()).startsWith("new "));
      assertThat(ORACLE.dump(rewritten).replace("new ", "")).isEqualTo(ORACLE.dump(tree));
      changed += texts.size();
    }
    assertThat(changed).isAtLeast(50);
  }

  @Test
  void theTreesMeetEveryClassThatWasFound() {
    Set<Class<?>> met =
        trees.stream()
            .flatMap(tree -> ORACLE.nodes(tree).stream())
            .map(node -> node.getClass().getSuperclass())
            .collect(Collectors.toSet());
    List<Class<?>> found =
        Stream.concat(
                ExprsTrees.family().nodeClasses().stream(),
                RelsTrees.family().nodeClasses().stream())
            .toList();

    assertThat(found).containsAtLeastElementsIn(met);
    assertThat(found.stream().filter(each -> !met.contains(each)).map(Class::getSimpleName))
        .isEmpty();
  }

  private static List<Object> nodes(Object tree) {
    return view(tree).acrossFamilies().collect(Object.class);
  }

  private static TreeView<?> view(Object tree) {
    return tree instanceof Rel plan ? RelsTrees.of(plan) : ExprsTrees.of((Expression) tree);
  }
}
