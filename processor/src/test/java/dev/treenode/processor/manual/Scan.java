package dev.treenode.processor.manual;

import dev.treenode.TreeNodeClass;

@TreeNodeClass
public record Scan(String table) implements Plan, ScanOps {}
