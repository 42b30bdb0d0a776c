package component_names;

import dev.treenode.Meta;
import dev.treenode.TreeNodeClass;
import dev.treenode.processor.Laws;
import java.util.List;

@TreeNodeClass
record Names(
    int id,
    Names self,
    Names node,
    Names i,
    Names result,
    Names java,
    Names dev,
    Names walker,
    Names depth,
    Names newSelf,
    Names record,
    Names var,
    Names yield,
    Names component_names,
    List<Names> components)
    implements NamesOps {}

@TreeNodeClass
record Ordinary(
    int size,
    int height,
    int depth,
    String name,
    String origin,
    String kind,
    String type,
    Ordinary x,
    Ordinary y,
    Ordinary a,
    Ordinary comparison,
    Ordinary INSTANCE,
    Ordinary Ordinary,
    double Double)
    implements OrdinaryOps {}

/** These name methods of TreeNode that take arguments, so they merely overload. */
@TreeNodeClass
record Overloads(
    String map, String find, String fold, Overloads transform, String apply, String accept)
    implements OverloadsOps {}

@TreeNodeClass
record Union(List<Union> children, Meta meta) implements UnionOps {}

@TreeNodeClass
record Located(Meta position, double yield) implements LocatedOps {}

public class Check {
  public static void run() {
    Names leaf =
        new Names(
            0, null, null, null, null, null, null, null, null, null, null, null, null, null,
            List.of());
    Laws.hold(leaf.withId(1).withSelf(leaf).withNode(leaf).withJava(leaf).withYield(leaf), 4);
    Ordinary ordinary =
        new Ordinary(1, 2, 3, "n", "o", "k", "t", null, null, null, null, null, null, 0);
    Laws.hold(ordinary.withX(ordinary).withOrdinary(ordinary), 2);
    Laws.hold(new Overloads("m", "f", "f", null, "a", "a"), 0);
    Laws.hold(new Union(List.of(new Union(List.of(), null)), Meta.NONE), 1);
    Laws.hold(new Located(Meta.NONE, 0).withYield(1), 0);
  }
}
