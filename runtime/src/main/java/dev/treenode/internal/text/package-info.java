/** The engines that turn a tree into text: drawings, JSON, DOT and differences. Not API. */
@NullMarked
package dev.treenode.internal.text;

import org.jspecify.annotations.NullMarked;
