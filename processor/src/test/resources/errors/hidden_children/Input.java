package hidden_children;

import dev.treenode.*;
import java.util.*;

@TreeNodeClass sealed interface Expr {}

abstract class When { abstract Expr test(); }
// [treenode:no-rebuild] Case.whens -> When.test reaches the node type Expr through When, which cannot be rebuilt, as it has no visible constructor, factory or builder. In the type or in an adapter, put @Rebuild on one constructor or static factory whose parameters name its components. An adapter with unwrap and wrap can open it instead. If its nodes are not children, mark the component @NotChild.
record Case(List<When> whens) implements Expr {}

interface Arguments { Expr get(int index); }
// [treenode:no-rebuild] Call.arguments -> Arguments.get reaches the node type Expr through Arguments, which cannot be rebuilt, as it has no visible constructor, factory or builder. In the type or in an adapter, put @Rebuild on one constructor or static factory whose parameters name its components. An adapter with unwrap and wrap can open it instead. If its nodes are not children, mark the component @NotChild.
record Call(Arguments arguments) implements Expr {}

record Vector<T>(Object[] items) {}
// [treenode:unsupported-child] Tuple.items reaches the node type Expr through Vector, where children cannot be found or replaced. Give the family an adapter with unwrap and wrap for it, use a supported container, or mark the component @NotChild.
record Tuple(Vector<Expr> items) implements Expr {}

interface Clause {}
record Where(Expr test) implements Clause {}
// [treenode:unsupported-child] Query.clause -> Where.test reaches the node type Expr through Where, a subtype of Clause that nothing would open. Seal Clause, make it a node type, or mark the component @NotChild.
record Query(Clause clause) implements Expr {}

class Symbol {}
class Alias extends Symbol { Expr definition; }
// [treenode:unsupported-child] Use.symbol -> Alias.definition reaches the node type Expr through Alias, a subtype of Symbol that nothing would open. Seal Symbol, make it a node type, or mark the component @NotChild.
record Use(Symbol symbol) implements Expr {}

interface Source {}
@TreeNodeClass record Table() implements Source {}
// [treenode:unsupported-child] Scan.source reaches the node type Table through Table, a subtype of Source that nothing would open. Seal Source, make it a node type, or mark the component @NotChild.
record Scan(Source source) implements Expr {}

sealed interface Closure {}
record Body(Expr body) implements Closure {}
record Native(java.util.function.UnaryOperator<Expr> code) implements Closure {}
// [treenode:unsupported-child] Lambda.closure -> Native.code reaches the node type Expr through UnaryOperator, where children cannot be found or replaced. Give the family an adapter with unwrap and wrap for it, use a supported container, or mark the component @NotChild.
record Lambda(Closure closure) implements Expr {}

record Foreign(List<Foreign> parts) {}
@TreeNodeClass(of = Foreign.class) interface Adopter {}
// [treenode:unsupported-child] Embedded.tree holds Foreign, whose family Adopter adopts. Add Adopter.class to the adapters of this family, or mark the component @NotChild.
record Embedded(Foreign tree) implements Expr {}

interface Shape {}
record Scaled(Shape inner) implements Polygon {}
// [treenode:no-rebuild] Polygon cannot be rebuilt, as it has no visible constructor, factory or builder. In the type or in an adapter, put @Rebuild on one constructor or static factory whose parameters name its components.
interface Polygon extends Shape {}
@TreeNodeClass(of = Shape.class, cases = Polygon.class) interface Shapes {}
