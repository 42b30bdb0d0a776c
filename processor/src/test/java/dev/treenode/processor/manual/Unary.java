package dev.treenode.processor.manual;

public interface Unary extends Plan {
  Plan withChild(Plan child);
}
