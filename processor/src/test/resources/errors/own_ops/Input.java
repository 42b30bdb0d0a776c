package own_ops;

import dev.treenode.TreeNodeClass;
import java.util.List;

// [treenode:name-clash] Dir would generate own_ops.DirOps, which already exists. Rename one of them.
@TreeNodeClass record Dir(List<Dir> entries) implements DirOps {}
interface DirOps {}
