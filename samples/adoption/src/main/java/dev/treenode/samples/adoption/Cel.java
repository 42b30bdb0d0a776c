package dev.treenode.samples.adoption;

import com.google.common.collect.ImmutableList;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExpr.CelComprehension;
import dev.cel.common.ast.CelExpr.CelMap;
import dev.cel.common.ast.CelExpr.CelStruct;
import dev.cel.common.ast.CelExpr.ExprKind;
import dev.treenode.Metadata;
import dev.treenode.NotChild;
import dev.treenode.Rebuild;
import dev.treenode.TreeNodeClass;
import java.util.Optional;

/** Adopts CEL's {@code CelExpr}: one AutoValue class, which holds one of nine kinds of content. */
@TreeNodeClass(of = CelExpr.class)
public interface Cel {
  /** CEL's {@code ExprKind} has an accessor for each kind, of which all but one throw. */
  sealed interface Kind {}

  record Leaf(@NotChild ExprKind kind) implements Kind {}

  record Select(CelExpr operand, String field, boolean testOnly) implements Kind {}

  record Call(Optional<CelExpr> target, String function, ImmutableList<CelExpr> args)
      implements Kind {}

  record Items(ImmutableList<CelExpr> elements, ImmutableList<Integer> optional) implements Kind {}

  record Struct(String message, ImmutableList<CelStruct.Entry> entries) implements Kind {}

  record Pairs(ImmutableList<CelMap.Entry> entries) implements Kind {}

  record Loop(CelComprehension loop) implements Kind {}

  static Kind unwrap(ExprKind kind) {
    return switch (kind.getKind()) {
      case SELECT ->
          new Select(kind.select().operand(), kind.select().field(), kind.select().testOnly());
      case CALL -> new Call(kind.call().target(), kind.call().function(), kind.call().args());
      case LIST -> new Items(kind.list().elements(), kind.list().optionalIndices());
      case STRUCT -> new Struct(kind.struct().messageName(), kind.struct().entries());
      case MAP -> new Pairs(kind.map().entries());
      case COMPREHENSION -> new Loop(kind.comprehension());
      default -> new Leaf(kind);
    };
  }

  static ExprKind wrap(Kind kind) {
    if (kind instanceof Select select) {
      return CelExpr.ofSelect(0, select.operand, select.field, select.testOnly).exprKind();
    } else if (kind instanceof Call call) {
      return CelExpr.ofCall(0, call.target, call.function, call.args).exprKind();
    } else if (kind instanceof Items items) {
      return CelExpr.ofList(0, items.elements, items.optional).exprKind();
    } else if (kind instanceof Struct struct) {
      return CelExpr.ofStruct(0, struct.message, struct.entries).exprKind();
    } else if (kind instanceof Pairs pairs) {
      return CelExpr.ofMap(0, pairs.entries).exprKind();
    } else if (kind instanceof Loop loop) {
      return CelExpr.newBuilder().setComprehension(loop.loop).build().exprKind();
    }
    return ((Leaf) kind).kind;
  }

  @Rebuild
  static CelExpr expr(@Metadata long id, ExprKind exprKind) {
    return CelExpr.newBuilder().setId(id).setExprKind(exprKind).build();
  }

  @Rebuild
  static CelStruct.Entry field(
      @Metadata long id, String fieldKey, CelExpr value, boolean optionalEntry) {
    return CelExpr.ofStructEntry(id, fieldKey, value, optionalEntry);
  }

  @Rebuild
  static CelMap.Entry pair(@Metadata long id, CelExpr key, CelExpr value, boolean optionalEntry) {
    return CelExpr.ofMapEntry(id, key, value, optionalEntry);
  }

  @Rebuild
  static CelComprehension loop(
      String iterVar,
      String iterVar2,
      CelExpr iterRange,
      String accuVar,
      CelExpr accuInit,
      CelExpr loopCondition,
      CelExpr loopStep,
      CelExpr result) {
    return CelExpr.ofComprehension(
            0, iterVar, iterVar2, iterRange, accuVar, accuInit, loopCondition, loopStep, result)
        .comprehension();
  }
}
