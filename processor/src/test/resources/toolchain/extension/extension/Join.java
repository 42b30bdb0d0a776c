package extension;

import dev.treenode.TreeNodeClass;
import java.util.List;
import library.Input;
import library.Plan;
import library.Scan;

@TreeNodeClass
public record Join(Scan left, List<Input> others) implements Plan, JoinOps {}
