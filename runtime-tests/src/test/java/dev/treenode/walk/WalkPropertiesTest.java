package dev.treenode.walk;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNode;
import dev.treenode.walk.Term.Add;
import dev.treenode.walk.Term.Call;
import dev.treenode.walk.Term.Let;
import dev.treenode.walk.Term.Neg;
import dev.treenode.walk.Term.Num;
import dev.treenode.walk.Term.Var;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds each operation to a plain recursive version of it. */
class WalkPropertiesTest {
  private static final String SEED = "4";

  @Property(tries = 300, seed = SEED)
  void randomHooksDoWhatARecursiveWalkDoes(@ForAll long seed) {
    Term tree = Terms.random(seed);
    Script expected = new Script(seed);
    Term reference = expected.walk(tree, false, 0).get(0);

    Script actual = new Script(seed);
    Term result =
        Walk.of(tree, 0)
            .onEnter(
                (node, step) -> {
                  step.replace(actual.enter(node, step.context()));
                  if (actual.skipping) {
                    step.skipChildren();
                  }
                  if (actual.stopped) {
                    step.stop();
                  }
                })
            .onEnter(Let.class, (let, step) -> step.passDown("body", step.context() + 1))
            .onEnter(
                Call.class, (call, step) -> step.passDownByIndex("args", i -> step.context() + i))
            .onExit(
                (node, step) -> {
                  boolean inCall = step.cursor().component().equals("args");
                  List<Term> outcome = actual.exit(node, inCall, step.context());
                  if (outcome.size() == 1) {
                    step.replace(outcome.get(0));
                  } else {
                    step.splice(outcome);
                  }
                  if (actual.stopped) {
                    step.stop();
                  }
                })
            .run();

    assertThat(actual.log).isEqualTo(expected.log);
    assertThat(result.structurallyEquals(reference)).isTrue();
  }

  /** Hooks that choose at random, and so choose alike only when called alike. */
  private static final class Script {
    final List<String> log = new ArrayList<>();
    final Random random;
    final int replaceOnEnterOneIn;
    boolean skipping;
    boolean stopped;

    Script(long seed) {
      random = new Random(~seed);
      replaceOnEnterOneIn = random.nextBoolean() ? 20 : Integer.MAX_VALUE;
    }

    Term enter(Term node, int context) {
      note("+", node, context);
      skipping = !(node instanceof Neg) && random.nextInt(15) == 0;
      return random.nextInt(replaceOnEnterOneIn) == 0 ? Terms.call("g", Terms.X, node) : node;
    }

    List<Term> exit(Term node, boolean inCall, int context) {
      note("-", node, context);
      if (inCall && random.nextInt(5) == 0) {
        return Collections.nCopies(2 * random.nextInt(2), node);
      }
      return List.of(random.nextInt(10) == 0 ? new Neg(node) : node);
    }

    private void note(String direction, Term node, int context) {
      log.add(direction + node.structuralHash() + "/" + context);
      stopped = random.nextInt(300) == 0;
    }

    List<Term> walk(Term original, boolean inCall, int context) {
      if (stopped) {
        return List.of(original);
      }
      Term node = enter(original, context);
      if (!skipping) {
        node = walkChildren(node, context);
      }
      return stopped ? List.of(node) : exit(node, inCall, context);
    }

    private Term walkChildren(Term node, int context) {
      List<Term> children = node.children();
      List<Term> walked = new ArrayList<>();
      for (int i = 0; i < children.size(); i++) {
        boolean indexed = node instanceof Call || node instanceof Let;
        walked.addAll(walk(children.get(i), node instanceof Call, context + (indexed ? i : 0)));
      }
      return node instanceof Call call
          ? new Call(call.name(), walked)
          : node.withNewChildren(walked);
    }
  }

  @Property(tries = 100, seed = SEED)
  void foldsAndAttributesMatchRecursion(@ForAll long seed) {
    Term tree = Terms.random(seed);
    Walk.Folder<Term, Void, Integer> byChild = (node, results, step) -> digest(node, results::of);
    Attribute<Term, Integer> attribute = Attribute.define((node, self) -> digest(node, self::of));
    assertThat(Walk.of(tree).fold(byChild)).isEqualTo(digest(tree));
    assertThat(Walk.of(new Add(tree, tree)).visitOnce().fold(byChild))
        .isEqualTo(digest(new Add(tree, tree)));
    assertThat(attribute.of(tree)).isEqualTo(digest(tree));
  }

  private static int digest(Term node) {
    return digest(node, WalkPropertiesTest::digest);
  }

  private static int digest(Term node, Function<Term, Integer> ofChild) {
    return 7 * node.children().stream().map(ofChild).toList().hashCode()
        + (node instanceof Num num ? num.value() : node.nodeName().hashCode());
  }

  @Property(tries = 100, seed = SEED)
  void visitingOnceRewritesAsTakingEveryPathDoes(@ForAll long seed) {
    Term shared = Terms.random(seed);
    Term dag = Terms.random(seed + 1).transformUp(Var.class, var -> shared);
    Term result =
        Walk.acrossFamilies(dag)
            .visitOnce()
            .onExit(Num.class, (num, step) -> step.replace(new Neg(num)))
            .run(Term.class);
    assertThat(result.structurallyEquals(dag.transformAllUp(Num.class, Neg::new))).isTrue();
  }

  @Property(tries = 60, seed = SEED)
  void cursorsAgreeWithTheWalkAndTheirPaths(@ForAll long seed) {
    Term tree = Terms.random(seed);
    checkCursors(Walk.of(tree), Cursor.of(tree));
    checkCursors(Walk.acrossFamilies(tree), Cursor.acrossFamilies(tree));
  }

  private static <N> void checkCursors(Walk<N, Void> walk, Cursor<N> root) {
    List<Cursor<N>> walked = new ArrayList<>();
    walk.onEnter((node, step) -> walked.add(step.cursor())).run();
    assertThat(walked).isEqualTo(preOrder(root, new ArrayList<>()));
    for (Cursor<N> cursor : walked) {
      assertThat(root.follow(cursor.path())).isEqualTo(cursor);
    }
  }

  private static <N> List<Cursor<N>> preOrder(Cursor<N> cursor, List<Cursor<N>> out) {
    out.add(cursor);
    cursor.children().forEach(child -> preOrder(child, out));
    return out;
  }

  @Property(tries = 100, seed = SEED)
  void aBatchInAnyOrderDoesWhatOneRewriteDoes(@ForAll long seed) {
    Term tree = Terms.random(seed);
    List<Cursor<TreeNode<?>>> cursors = preOrder(Cursor.acrossFamilies(tree), new ArrayList<>());
    Collections.shuffle(cursors, new Random(seed));
    Edits<Term> edits = Edits.on(tree);
    for (Cursor<TreeNode<?>> cursor : cursors) {
      if (cursor.node() instanceof Num num) {
        edits.replace(cursor, new Neg(num));
      }
    }
    assertThat(edits.apply().structurallyEquals(tree.transformAllUp(Num.class, Neg::new))).isTrue();
  }

  @Property(tries = 40, seed = SEED)
  void keysAreEqualExactlyWhenTheirTreesAre(@ForAll long seed) {
    List<Term> nodes =
        new Add(Terms.random(seed), Terms.random(seed))
            .collectAll(Term.class).stream().filter(node -> !(node instanceof Neg)).toList();
    StructuralKey.Table table = new StructuralKey.Table();
    for (Term a : nodes) {
      assertThat(table.keyOf(a).hashCode()).isEqualTo(a.structuralHash());
      assertThat(table.keyOf(a)).isEqualTo(StructuralKey.of(a));
      assertThat(nodes.stream().map(b -> table.keyOf(a).equals(table.keyOf(b))).toList())
          .isEqualTo(nodes.stream().map(a::structurallyEquals).toList());
    }
  }
}
