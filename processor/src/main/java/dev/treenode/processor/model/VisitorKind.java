package dev.treenode.processor.model;

import com.palantir.javapoet.ClassName;

/** The two visitor interfaces, which differ by one parameter. */
public enum VisitorKind {
  PLAIN("Visitor"),
  WITH_CONTEXT("ContextVisitor");

  private final String suffix;

  VisitorKind(String suffix) {
    this.suffix = suffix;
  }

  public ClassName nameFor(ClassName root) {
    return Names.beside(root, suffix);
  }
}
