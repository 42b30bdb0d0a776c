package dev.treenode.processor.manual;

import dev.treenode.TreeNodeClass;
import java.util.List;

@TreeNodeClass
public record Dir(String name, List<Dir> entries) implements DirOps {}
