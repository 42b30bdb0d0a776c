package dev.treenode.processor.manual;

import dev.treenode.TreeNodeClass;

@TreeNodeClass
public record Limit(int rows, Plan child) implements Unary, LimitOps {}
