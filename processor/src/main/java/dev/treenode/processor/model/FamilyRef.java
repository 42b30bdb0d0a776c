package dev.treenode.processor.model;

import com.palantir.javapoet.ClassName;

/** Says how generated code reaches the run-time description of a family. */
public sealed interface FamilyRef {
  /** The family of the record that is being described. */
  record Own() implements FamilyRef {}

  /** Another family, through its {@code Trees} class. */
  record Closed(ClassName trees) implements FamilyRef {}

  /** Any nodes of a type, each of which describes itself. */
  record Open(ClassName type) implements FamilyRef {}
}
