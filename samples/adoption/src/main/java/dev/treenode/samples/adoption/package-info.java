/** Trees from other projects' jars, adopted without editing them. */
@NullMarked
package dev.treenode.samples.adoption;

import org.jspecify.annotations.NullMarked;
