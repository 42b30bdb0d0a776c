package late_record;

import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import dev.treenode.processor.OtherProcessor.Generate;

@Generate(name = "Added", source = "record Added(Stmt body) implements Stmt {}")
@TreeNodeClass
sealed interface Stmt extends StmtOps permits Skip, Added {}

record Skip() implements Stmt {}

public class Check {
  public static void run() {
    Laws.hold(new Added(new Skip()), 1);
  }
}
