package dev.treenode.hooks;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeView;
import dev.treenode.hooks.Code.Add;
import dev.treenode.hooks.Code.Block;
import dev.treenode.hooks.Code.Let;
import dev.treenode.hooks.Code.Num;
import dev.treenode.hooks.Code.Once;
import dev.treenode.hooks.Code.Paren;
import dev.treenode.hooks.Code.Strip;
import dev.treenode.hooks.Code.Var;
import dev.treenode.rules.Batch;
import dev.treenode.rules.Rule;
import dev.treenode.rules.RuleExecutor;
import dev.treenode.walk.Step;
import dev.treenode.walk.Walk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** Holds scanners, rewriters, walks, transforms and rules to one order of hooks. */
class HookOrderTest {
  private static final Code X = new Var("x");

  @Property(tries = 1500, seed = "21", shrinking = ShrinkingMode.OFF)
  void rewritersAndWalksCallTheHooksThatTheReferenceCalls(@ForAll long seed) {
    Code tree = Script.tree(seed);
    Script expected = new Script(seed);
    Code result = new Reference(expected).turn(tree, true);

    List<Function<Script, Code>> engines = new ArrayList<>();
    engines.add(script -> new ScriptedRewriter(script).rewrite(tree));
    engines.add(script -> walkOf(script, tree).run());
    if (!expected.stopped) {
      engines.add(script -> walkOf(script, tree).foldAndRewrite((node, results, step) -> 0).tree());
    }
    for (Function<Script, Code> engine : engines) {
      Script actual = new Script(seed);
      assertThat(engine.apply(actual)).isEqualTo(result);
      assertThat(actual.log).isEqualTo(expected.log);
    }
  }

  /** Has only the hooks that the script uses, as a rewriter overrides only those. */
  private static Walk<Code, Void> walkOf(Script script, Code tree) {
    Walk<Code, Void> walk = Walk.of(CodeTrees.of(tree));
    for (int i = 0; i < Script.TYPES.size(); i++) {
      Class<? extends Code> wide = Script.TYPES.get(i);
      Class<? extends Code> narrow = Script.TYPES.get(Script.TYPES.size() - 1 - i);
      if (script.entered.contains(wide)) {
        walk = walk.onEnter(wide, (node, step) -> steer(script, step, script.enter(wide, node)));
      }
      if (script.exited.contains(narrow)) {
        walk = walk.onExit(narrow, (node, step) -> steer(script, step, script.exit(narrow, node)));
      }
    }
    return walk;
  }

  private static void steer(Script script, Step<Code, Void> step, Code result) {
    step.replace(result);
    if (script.skipping) {
      step.skipChildren();
      script.skipping = false;
    }
    if (script.stopped) {
      step.stop();
    }
  }

  @Property(tries = 500, seed = "22", shrinking = ShrinkingMode.OFF)
  void anExitHookForAnyNodeIsABottomUpRewrite(@ForAll long seed) {
    UnaryOperator<Code> rule =
        node ->
            node instanceof Var var
                ? var.name().equals("v0") ? new Num(0) : new Var(var.name() + "'")
                : node instanceof Block block
                    ? new Paren(block)
                    : node instanceof Once ? new Once(new Let(node)) : node;
    Code tree = Script.tree(seed);
    assertEverywhere(tree, rule, Reference.up(tree, rule));
  }

  private static void assertEverywhere(Code tree, UnaryOperator<Code> rule, Code expected) {
    TreeView<Code> view = CodeTrees.of(tree);
    CodeRewriter rewriter =
        new CodeRewriter() {
          @Override
          protected Code exitAnyNode(Code node) {
            return rule.apply(node);
          }
        };
    Batch batch = Batch.once("B", Rule.bottomUp("R", Code.class, rule));
    for (Code result :
        List.of(
            view.transformUp(rule),
            rewriter.rewrite(tree),
            Walk.of(view).onExit((node, step) -> step.replace(rule.apply(node))).run(),
            RuleExecutor.<Code>of(batch).execute(view),
            RuleExecutor.<Code>of(batch).newSession().execute(view))) {
      assertThat(CodeTrees.of(result).structurallyEquals(expected)).isTrue();
    }
  }

  @Test
  void aNodeThatAFactoryPicksFromAnyDepthIsNotRewrittenAgain() {
    for (int levels : List.of(0, 1, 2, 3, 4, 100, 200_000)) {
      assertEverywhere(new Strip(nest(levels, X, Paren::new)), HookOrderTest::prime, new Var("x'"));
    }
  }

  @Test
  void soIsOneThatAFactoryOfItsOwnClassPicks() {
    UnaryOperator<Code> mark =
        node -> node instanceof Once once ? new Once(new Paren(once.inside())) : node;
    assertEverywhere(new Once(new Once(X)), mark, new Once(new Paren(X)));
  }

  /** A search of all that is below each of these would never end. */
  @Test
  void factoriesThatMakeNodesAtEveryLevelOrOverSharedOnesTakeLinearTime() {
    int levels = 200_000;
    assertEverywhere(
        nest(levels, X, below -> new Add(new Num(1), below)),
        HookOrderTest::prime,
        nest(levels, new Var("x'"), below -> new Block(List.of(below))));

    Code doubled = nest(80, X, below -> new Block(List.of(below, below)));
    Code tree = new Add(new Var("one"), doubled);
    Code result =
        Walk.of(CodeTrees.of(tree))
            .onEnter(Block.class, (block, step) -> step.skipChildren())
            .onExit(Var.class, (var, step) -> step.replace(new Num(1)))
            .run();
    assertThat(((Block) result).items().get(0) == doubled).isTrue();
  }

  @Test
  void aScopeClosesThoughItsNodeIsSimplifiedAway() {
    Deque<Let> open = new ArrayDeque<>();
    Code result =
        new CodeRewriter() {
          @Override
          protected Code enterLet(Let let) {
            open.push(let);
            return let;
          }

          @Override
          protected Code exitLet(Let let) {
            assertThat(open.pop()).isSameInstanceAs(let);
            return X;
          }

          @Override
          protected Code exitVar(Var var) {
            return new Num(open.size());
          }
        }.rewrite(new Block(List.of(new Let(X), X)));
    assertThat(result).isEqualTo(new Block(List.of(new Num(1), new Num(0))));
  }

  @Test
  void aScannerMeetsTheHooksOfARewriterThatDeclines() {
    List<String> log = new ArrayList<>();
    new CodeScanner() {
      @Override
      protected void enterAnyNode(Code node) {
        log.add("+any");
      }

      @Override
      protected void enterAnyScope(Code.Scope node) {
        log.add("+scope");
      }

      @Override
      protected void enterLet(Let node) {
        log.add("+let");
      }

      @Override
      protected void exitLet(Let node) {
        log.add("-let");
      }

      @Override
      protected void exitAnyScope(Code.Scope node) {
        log.add("-scope");
      }

      @Override
      protected void exitAnyNode(Code node) {
        log.add("-any");
      }
    }.scan(new Let(X));
    assertThat(String.join(" ", log)).isEqualTo("+any +scope +let +any -any -let -scope -any");
  }

  @Test
  void aFoldGetsTheNodeAsItWasEnteredWithItsChildrensResults() {
    Walk.Folded<Code, String> folded =
        Walk.of(CodeTrees.of(new Let(X)))
            .onExit(Var.class, (var, step) -> step.replace(new Num(7)))
            .foldAndRewrite(
                (node, results, step) ->
                    node instanceof Let let ? "let " + results.of(let.body()) : "x");
    assertThat(folded).isEqualTo(new Walk.Folded<>(new Num(7), "let x"));
  }

  private static Code prime(Code node) {
    return node instanceof Var var ? new Var(var.name() + "'") : node;
  }

  private static Code nest(int levels, Code inside, UnaryOperator<Code> wrap) {
    Code tree = inside;
    for (int i = 0; i < levels; i++) {
      tree = wrap.apply(tree);
    }
    return tree;
  }
}
