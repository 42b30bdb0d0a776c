/**
 * Immutable records of all that is generated for one annotated type. Readers make them, and writers
 * turn them into source.
 */
@NullMarked
package dev.treenode.processor.model;

import org.jspecify.annotations.NullMarked;
