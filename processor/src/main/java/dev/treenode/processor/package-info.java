/**
 * The annotation processor. Readers turn elements into an immutable {@code Unit}, writers turn that
 * into source, and {@code Output} alone touches the {@code Filer}.
 */
@NullMarked
package dev.treenode.processor;

import org.jspecify.annotations.NullMarked;
