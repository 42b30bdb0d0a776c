/**
 * For generated code only: it may change in any release, so keep the processor and the runtime at
 * one version.
 */
@NullMarked
package dev.treenode.spi;

import org.jspecify.annotations.NullMarked;
