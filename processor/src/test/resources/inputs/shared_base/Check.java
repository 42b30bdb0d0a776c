package shared_base;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.TreeNode;
import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.Optional;

/** As Catalyst's QueryPlan, which several families share. */
interface QueryPlan<P extends QueryPlan<P>> extends TreeNode<P> {
  default int inputs() {
    return children().size();
  }
}

@TreeNodeClass
sealed interface Logical extends QueryPlan<Logical>, LogicalOps {}

record Limit(Optional<Logical> child) implements Logical {}

interface Physical extends QueryPlan<Physical> {}

@TreeNodeClass
record LimitExec(Physical child, Logical source) implements Physical, LimitExecOps {}

@TreeNodeClass
sealed interface Source extends Physical, SourceOps {}

record ScanExec() implements Source {}

public class Check {
  public static void run() {
    Physical plan =
        new LimitExec(new ScanExec(), new Limit(Optional.of(new Limit(Optional.empty()))));
    Laws.hold(plan, 1, 1);
    assertThat(plan.inputs()).isEqualTo(1);
  }
}
