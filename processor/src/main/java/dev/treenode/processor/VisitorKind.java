package dev.treenode.processor;

import com.palantir.javapoet.ClassName;

/** The two visitor interfaces, which differ by one parameter. */
enum VisitorKind {
  PLAIN("Visitor"),
  WITH_CONTEXT("ContextVisitor");

  private final String suffix;

  VisitorKind(String suffix) {
    this.suffix = suffix;
  }

  ClassName nameFor(ClassName root) {
    return Names.beside(root, suffix);
  }
}
