package two_packages.other;

import dev.treenode.TreeNodeClass;

/** Has the simple name of its family's root, and a qualified Ops. */
@TreeNodeClass
public record Plan(two_packages.Plan child, two_packages.other.Expr<?> condition)
    implements two_packages.Plan, two_packages.other.PlanOps {}
