package two_metas;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;

// [treenode:two-metas] Span.end is a second Meta component, and a node has one origin. Remove one, and keep its contents in a tag.
@TreeNodeClass record Span(Meta start, Meta end) implements SpanOps {}
