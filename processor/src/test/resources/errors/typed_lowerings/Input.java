package typed_lowerings;

import dev.treenode.*;
import java.util.*;

@TreeNodeClass
sealed interface From {
  sealed interface Expr extends From {}
  sealed interface Stmt extends From {}
  record Neg(Expr operand) implements Expr {}
  record Call(List<Expr> args) implements Expr {}
  record Let(List<Binding> bindings) implements Stmt {}
  record Binding(String name, Expr value) {}
  record Block(List<Stmt> all) implements Stmt {}
}

@TreeNodeClass
sealed interface To {
  sealed interface Expr extends To {}
  sealed interface Stmt extends To {}
  record Call(List<Expr> args, String type, int line) implements Expr {}
  record Let(List<Binding> bindings) implements Stmt {}
  record Binding(String name, Expr value, String type) {}
  record Block(List<Stmt> all, int size, int line) implements Stmt {}
}

// [treenode:no-twin] From.Neg has no twin to be lowered to, as To has no record named Neg. Write protected To.Expr lowerNeg(From.Neg node, To.Expr operand) in Lower, or make the two match.
// [treenode:no-twin] From.Call has no twin to be lowered to, as To.Call has the further components type and line. Write protected String typeOfCall(From.Call node, List<To.Expr> args) and protected int lineOfCall(From.Call node, List<To.Expr> args) in Lower, or make the two match.
// [treenode:no-twin] From.Let has no twin to be lowered to, as To.Binding has the further component type. Write protected To.Stmt lowerLet(From.Let node, List<BindingResults<To.Expr>> bindings) in Lower, or make the two match.
// [treenode:no-twin] From.Block has no twin to be lowered to, as To.Block has the further components size and line. Write protected int lineOfBlock(From.Block node, List<To.Stmt> all) in Lower, or make the two match.
@Lowering(from = From.class, to = To.class) class Lower extends LowerBase { // and its own
  protected int sizeOfBlock(From.Block node, List<To.Stmt> all) { return all.size(); }
}
