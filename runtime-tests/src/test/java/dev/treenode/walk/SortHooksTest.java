package dev.treenode.walk;

import static com.google.common.truth.Truth.assertThat;
import static dev.treenode.walk.Terms.nestedQuery;
import static dev.treenode.walk.Terms.num;

import dev.treenode.TreeNodeClass;
import dev.treenode.walk.Term.Num;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SortHooksTest {
  @TreeNodeClass
  sealed interface Code {
    sealed interface Stmt extends Code {}

    sealed interface Loop extends Stmt {}

    record Block(List<Code> items) implements Stmt {}

    record Spin(Code body) implements Loop {}

    record Name(Query query) implements Code {}
  }

  private static final Code NAME = new Code.Name(new Query.Table("t"));

  private static class Logging extends SortHooksTestCodeRewriter {
    final List<String> log = new ArrayList<>();

    Code note(String hook, Code node) {
      log.add(hook);
      return node;
    }

    @Override
    protected Code enterAnyNode(Code node) {
      return note("+any", node);
    }

    @Override
    protected Code exitAnyNode(Code node) {
      return note("-any", node);
    }

    @Override
    protected Code enterAnyStmt(Code.Stmt node) {
      return note("+stmt", node);
    }

    @Override
    protected Code exitAnyStmt(Code.Stmt node) {
      return note("-stmt", node);
    }

    @Override
    protected Code enterAnyLoop(Code.Loop node) {
      return note("+loop", node);
    }

    @Override
    protected Code exitAnyLoop(Code.Loop node) {
      return note("-loop", node);
    }

    @Override
    protected Code enterSpin(Code.Spin node) {
      return note("+spin", node);
    }

    @Override
    protected Code exitSpin(Code.Spin node) {
      return note("-spin", node);
    }

    String run(Code tree) {
      rewrite(tree);
      return String.join(" ", log);
    }
  }

  @Test
  void hooksNestFromTheWidestToTheRecordsOwn() {
    assertThat(new Logging().run(new Code.Spin(NAME)))
        .isEqualTo("+any +stmt +loop +spin +any -any -spin -loop -stmt -any");
  }

  @Test
  void aReplacementOnEntryGetsEachEnterHookThatHasNotRun() {
    Logging logging =
        new Logging() {
          @Override
          protected Code enterName(Code.Name name) {
            return new Code.Spin(new Code.Block(List.of()));
          }
        };
    assertThat(logging.run(NAME))
        .isEqualTo("+any +stmt +loop +spin +any +stmt -stmt -any -spin -loop -stmt -any");
  }

  @Test
  void hooksThatUndoEachOtherRunOnceEach() {
    Logging logging =
        new Logging() {
          @Override
          protected Code enterName(Code.Name name) {
            return note("+name", new Code.Block(List.of()));
          }

          @Override
          protected Code enterBlock(Code.Block block) {
            return note("+block", NAME);
          }
        };
    assertThat(logging.run(NAME)).isEqualTo("+any +name +stmt +block -stmt -any");
  }

  @Test
  void aReplacementOnExitGetsOnlyTheExitHooksThatWereEntered() {
    Logging logging =
        new Logging() {
          @Override
          protected Code exitBlock(Code.Block block) {
            return new Code.Spin(NAME);
          }
        };
    assertThat(logging.run(new Code.Block(List.of()))).isEqualTo("+any +stmt -stmt -any");
  }

  @Test
  void aHookThatCallsSuperGoesOnBeingCalled() {
    List<Code> seen = new ArrayList<>();
    var scanner =
        new SortHooksTestCodeScanner() {
          @Override
          protected void enterAnyStmt(Code.Stmt node) {
            super.enterAnyStmt(node);
            seen.add(node);
          }
        };
    for (int run = 0; run < 3; run++) {
      scanner.scan(new Code.Spin(new Code.Block(List.of(NAME, new Code.Spin(NAME)))));
    }
    assertThat(seen).hasSize(9);
  }

  @Test
  void aSortsHookCanSkipAndStop() {
    Logging skipping =
        new Logging() {
          @Override
          protected Code enterAnyStmt(Code.Stmt node) {
            skipChildren();
            return node;
          }

          @Override
          protected Code exitAnyLoop(Code.Loop node) {
            stop();
            return node;
          }
        };
    assertThat(skipping.run(new Code.Spin(NAME))).isEqualTo("+any +loop +spin -spin");
  }

  @Test
  void aScannerAndARewriterReachTheirFamilyAcrossOthers() {
    List<String> names = new ArrayList<>();
    new QueryScanner() {
      @Override
      protected void enterAnyNode(Query query) {
        names.add(query.nodeName());
      }
    }.scan(nestedQuery().acrossFamilies());
    assertThat(names).containsExactly("Filter", "Filter", "Table", "Table");

    Query doubled =
        new TermRewriter() {
          @Override
          protected Term exitNum(Num num) {
            return num(2 * num.value());
          }
        }.rewrite(nestedQuery().acrossFamilies());
    assertThat(doubled.acrossFamilies().collect(Num.class))
        .containsExactly(num(2), num(4))
        .inOrder();
  }
}
