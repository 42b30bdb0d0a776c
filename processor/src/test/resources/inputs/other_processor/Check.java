package other_processor;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import dev.treenode.processor.OtherProcessor.Generate;
import java.util.List;

@Generate(
    name = "Branch",
    source =
        "@dev.treenode.processor.OtherProcessor.Generate(name = \"Late\", source = \"record Late(Expr value) {}\") record Branch(Expr test, Late late) {}")
@TreeNodeClass
sealed interface Expr extends ExprOps {}

@Generate(name = "Label", source = "record Label<T>(T text) {}")
record Lit(Label<String> label) implements Expr {}

@TreeNodeClass
record Choice(Branch first, List<Branch> rest) implements Expr, ChoiceOps {}

@Generate(name = "Plan", source = "interface Plan extends dev.treenode.TreeNode<Plan> {}")
@TreeNodeClass
record Scan(String table) implements Plan, ScanOps {}

@Generate(name = "Bound", source = "interface Bound {}")
@TreeNodeClass
record Phantom<T extends Bound>(int id) implements PhantomOps<T> {}

public class Check {
  public static void run() {
    Expr lit = new Lit(new Label<>("a"));
    Branch branch = new Branch(lit, new Late(lit));
    Laws.hold(new Choice(branch, List.of()).withRest(List.of(branch)), 4);
    List<Plan> none = new Scan("t").children();
    assertThat(none).isEmpty();
    Laws.hold(new Phantom<>(1), 0);
  }
}
