package copy_clashes;

import dev.treenode.TreeNodeClass;
import java.util.List;

// [treenode:copy-clash] The copy method withX for Point.X clashes with the one for x. Rename one of them.
@TreeNodeClass record Point(int x, int X) implements PointOps {}
// [treenode:copy-clash] The copy method withNewChildren for Dir.newChildren clashes with TreeNode.withNewChildren. Rename one of them.
@TreeNodeClass record Dir(List<Dir> newChildren) implements DirOps {}
interface Named { void withName(String name); }
// [treenode:copy-clash] The copy method withName for File.name clashes with Named.withName. Rename one of them.
@TreeNodeClass record File(String name) implements Named, FileOps {} // and its own
@TreeNodeClass sealed interface Plan extends PlanOps {}
sealed interface Unary extends Plan { Plan withChild(Plan child); }
// [treenode:copy-clash] The generated copy method of Limit cannot implement Unary.withChild, as no generated interface may extend Unary. Move the declaration to a visible interface that is not sealed, or write the method in Limit.
@TreeNodeClass record Limit(Plan child) implements Unary, LimitOps {} // and its own
