package dev.treenode.samples.language;

import dev.treenode.Meta;
import dev.treenode.samples.language.Expr.Binary;
import dev.treenode.samples.language.Expr.Cast;
import dev.treenode.samples.language.Expr.Let;
import dev.treenode.samples.language.Expr.Literal;
import dev.treenode.samples.language.Expr.Var;
import dev.treenode.samples.language.Stmt.Assign;
import dev.treenode.samples.language.Stmt.Break;
import dev.treenode.samples.language.Stmt.Declare;
import dev.treenode.samples.language.Stmt.For;
import dev.treenode.samples.language.Stmt.If;
import dev.treenode.samples.language.Stmt.While;
import dev.treenode.scope.Resolution;
import dev.treenode.walk.Results;
import dev.treenode.walk.Step;
import dev.treenode.walk.Walk;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks names and types, and puts a cast wherever an int is used as a real. */
public final class TypeChecker {
  private final Resolution<Node> names;

  private TypeChecker(Stmt program) {
    names = Names.SCOPES.resolve(program);
  }

  @SuppressWarnings("NullAway") // It does not follow a nullable type argument.
  public static Stmt check(Stmt program) {
    return Walk.of(program)
        .onExit(Break.class, TypeChecker::requireLoop)
        .foldAndRewrite(new TypeChecker(program)::typeOf)
        .tree(Stmt.class);
  }

  /** Returns the type of an expression, and null for the other sorts. */
  private @Nullable Type typeOf(Node node, Results<Node, Type> types, Step<Node, ?> step) {
    if (node instanceof Literal literal) {
      return literal.value().type();
    } else if (node instanceof Var var) {
      return declaredType(var.name(), step);
    } else if (node instanceof Cast cast) {
      return cast.type();
    } else if (node instanceof Binary b) {
      Type operands = b.operator().operandType(types.of(b.left()), types.of(b.right()));
      step.replace(
          b.withLeft(convert(b.left(), operands, types))
              .withRight(convert(b.right(), operands, types)));
      return b.operator().compares() ? Type.BOOL : operands;
    } else if (node instanceof Let let) {
      step.replace(let.withInit(convert(let.init(), let.type(), types)));
      return types.of(let.body());
    } else if (node instanceof Declare d && d.init().isPresent()) {
      Expr init = convert(d.init().get(), d.type(), types);
      step.replace(d.withNewChildren(List.of(d.type(), init)));
    } else if (node instanceof Assign a) {
      step.replace(a.withValue(convert(a.value(), declaredType(a.name(), step), types)));
    } else if (node instanceof If || node instanceof While || node instanceof For) {
      require(Type.BOOL, types.in("test").get(0));
    }
    return null;
  }

  private Type declaredType(String name, Step<Node, ?> use) {
    Node binder = names.bindingOf(use.cursor()).map(found -> found.binder().node()).orElse(null);
    if (binder instanceof Declare declare) {
      return declare.type();
    } else if (binder instanceof Let let) {
      return let.type();
    }
    throw new SourceException(name + " is not declared");
  }

  private static Expr convert(Expr expr, Type wanted, Results<Node, Type> types) {
    Type actual = types.of(expr);
    if (actual == Type.INT && wanted == Type.REAL) {
      return new Cast(Type.REAL, expr, Meta.current());
    }
    require(wanted, actual);
    return expr;
  }

  private static void require(Type wanted, Type actual) {
    if (actual != wanted) {
      throw new SourceException("expected " + wanted + ", but found " + actual);
    }
  }

  private static void requireLoop(Break exit, Step<Node, ?> step) {
    if (step.cursor().enclosing(While.class).isEmpty()
        && step.cursor().enclosing(For.class).isEmpty()) {
      throw new SourceException("break is outside any loop");
    }
  }
}
