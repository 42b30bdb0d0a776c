package annotation_type;

import dev.treenode.*;
import java.util.*;

// [treenode:not-a-record] Marker cannot be a tree node, as it is an annotation. Make it a record, a class or an interface.
@TreeNodeClass @interface Marker {}
