/**
 * The annotation processor. {@code read} turns elements into the immutable {@code model}, {@code
 * write} turns that into source, and {@code Output} alone touches the {@code Filer}. The packages
 * below this one are not API.
 */
@NullMarked
package dev.treenode.processor;

import org.jspecify.annotations.NullMarked;
