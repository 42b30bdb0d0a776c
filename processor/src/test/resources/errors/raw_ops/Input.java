package raw_ops;

import dev.treenode.TreeNodeClass;
import java.util.List;

// [treenode:raw-ops] Rose is generic, so its Ops interface needs type arguments. Write RoseOps<T>.
@TreeNodeClass record Rose<T>(T value, List<Rose<T>> rest) implements RoseOps {}
