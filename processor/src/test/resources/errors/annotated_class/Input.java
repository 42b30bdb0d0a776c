package annotated_class;

import dev.treenode.TreeNodeClass;

// [treenode:not-a-record] Lit cannot be a tree node, as it is not a record, an enum or an interface. Make it a record.
@TreeNodeClass final class Lit implements LitOps {}
