package library;

import dev.treenode.TreeNodeClass;

@TreeNodeClass
public record Limit(int rows, Plan child) implements Plan, LimitOps {}
