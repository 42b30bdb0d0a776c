/**
 * The base classes of generated scanners, rewriters, folders and lowerings, and the one order of
 * hooks. Users call what {@link dev.treenode.visit.Hooks} and {@link
 * dev.treenode.visit.FoldedHelper} offer; the rest is for generated code, and may change in any
 * release.
 */
@NullMarked
package dev.treenode.visit;

import org.jspecify.annotations.NullMarked;
