/**
 * Reads annotated types into the model, and refuses a declaration that would hide a child. Start at
 * {@code UnitReader}.
 */
@NullMarked
package dev.treenode.processor.read;

import org.jspecify.annotations.NullMarked;
