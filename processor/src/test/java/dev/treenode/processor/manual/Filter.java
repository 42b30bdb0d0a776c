package dev.treenode.processor.manual;

import dev.treenode.TreeNodeClass;

@TreeNodeClass
public record Filter(Expr condition, Plan child) implements Plan, FilterOps {}
