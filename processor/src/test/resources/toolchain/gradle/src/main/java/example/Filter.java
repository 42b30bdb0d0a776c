package example;

import dev.treenode.TreeNodeClass;
import java.util.List;

@TreeNodeClass
public record Filter(Expr condition, List<When> hints, Plan child) implements Plan, FilterOps {}
