package dev.treenode.core;

import dev.treenode.TreeNodeClass;
import java.util.List;

/** A family of one. */
@TreeNodeClass
public record Dir(String name, List<Dir> entries) implements DirOps {}
