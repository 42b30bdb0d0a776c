package lowerings;

import dev.treenode.Lowering;
import dev.treenode.TreeNodeClass;
import java.util.List;

@TreeNodeClass
sealed interface From {
  record Lit(int value) implements From {}
  record Neg(From operand) implements From {}
  record Call(List<From> args) implements From {}
  record Var(String name, boolean isFinal) implements From {}
  record Wrap(From inner) implements From {}
  enum Flag implements From { ON, OFF }
}

@TreeNodeClass
sealed interface To {
  record Lit(long value) implements To {}
  record Call(List<To> args, int line) implements To {}
  record Var(String name) implements To {}
  record Wrap(Lit inner) implements To {}
  enum Flag implements To { ON }
}

@TreeNodeClass(visitors = false)
sealed interface Bare {
  record Only() implements Bare {}
}

// [treenode:no-twin] From.Lit has no twin to be lowered to, as To.Lit.value is long, which does not take the int in From.Lit. Write public To foldLit(From.Lit node) in Lower, or make the two match.
// [treenode:no-twin] From.Neg has no twin to be lowered to, as To has no record named Neg. Write public To foldNeg(From.Neg node, To operand) in Lower, or make the two match.
// [treenode:no-twin] From.Call has no twin to be lowered to, as To.Call has the further component line. Write protected int lineOfCall(From.Call node, List<To> args) in Lower, or make the two match.
// [treenode:no-twin] From.Var has no twin to be lowered to, as To.Var has no component isFinal. Write public To foldVar(From.Var node) in Lower, or make the two match.
// [treenode:no-twin] From.Wrap has no twin to be lowered to, as To.Wrap.inner is To.Lit, which does not take the From in From.Wrap. Write public To foldWrap(From.Wrap node, To inner) in Lower, or make the two match.
// [treenode:no-twin] From.Flag has no twin to be lowered to, as To.Flag has no constant OFF. Write public To foldFlag(From.Flag node) in Lower, or make the two match.
@Lowering(from = From.class, to = To.class) class Lower extends LowerBase {} // and its own

// [treenode:lowering] Alone is annotated with @Lowering, so it must be a class that extends AloneBase, which is generated.
@Lowering(from = From.class, to = From.class) class Alone {}

// [treenode:lowering] The @Lowering of ToText has to = String, which has no generated Trees class. Name the root of a sealed family, which has @TreeNodeClass.
@Lowering(from = From.class, to = String.class) class ToText extends ToTextBase {}

// [treenode:lowering] FromBare needs the folder lowerings.BareFolder, which is not generated. Remove visitors = false from that family, or rename your own type of that name.
@Lowering(from = Bare.class, to = To.class) class FromBare extends FromBareBase {}
