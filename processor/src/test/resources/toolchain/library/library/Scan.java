package library;

import dev.treenode.TreeNodeClass;

@TreeNodeClass
public record Scan(String table) implements Plan, ScanOps {}
