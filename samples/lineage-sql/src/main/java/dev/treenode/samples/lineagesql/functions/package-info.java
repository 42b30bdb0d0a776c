/** Users' functions, with their jars or without. */
@NullMarked
package dev.treenode.samples.lineagesql.functions;

import org.jspecify.annotations.NullMarked;
