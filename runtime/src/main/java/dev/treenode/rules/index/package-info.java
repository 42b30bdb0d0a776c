/**
 * Takes a rule to the nodes of its class without visiting the rest. Start at {@link
 * dev.treenode.rules.index.RuleIndex}.
 */
@NullMarked
package dev.treenode.rules.index;

import org.jspecify.annotations.NullMarked;
