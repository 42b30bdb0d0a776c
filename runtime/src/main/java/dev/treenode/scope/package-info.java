/**
 * Names and their scopes, declared once for every pass that needs them: start at {@link
 * dev.treenode.scope.Scopes}. Everything here is safe at any depth.
 */
@NullMarked
package dev.treenode.scope;

import org.jspecify.annotations.NullMarked;
