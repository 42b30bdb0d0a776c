package example;

import dev.treenode.TreeNodeClass;
import library.Plan;

@TreeNodeClass
public interface Unary extends UnaryOps, Plan {}
