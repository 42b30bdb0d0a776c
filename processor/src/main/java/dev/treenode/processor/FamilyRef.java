package dev.treenode.processor;

import com.palantir.javapoet.ClassName;

/** How generated code gets hold of a family's description. */
sealed interface FamilyRef {
  /** The family of the record that is being described. */
  record Own() implements FamilyRef {}

  /** Another family, through its {@code Trees} class. */
  record Closed(ClassName trees) implements FamilyRef {}

  /** Any nodes of a type, each of which describes itself. */
  record Open(ClassName type) implements FamilyRef {}
}
