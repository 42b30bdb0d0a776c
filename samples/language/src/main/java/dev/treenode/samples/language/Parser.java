package dev.treenode.samples.language;

import dev.treenode.CurrentOrigin;
import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.samples.language.Expr.Binary;
import dev.treenode.samples.language.Expr.Cast;
import dev.treenode.samples.language.Expr.Let;
import dev.treenode.samples.language.Expr.Literal;
import dev.treenode.samples.language.Expr.Var;
import dev.treenode.samples.language.Stmt.Assign;
import dev.treenode.samples.language.Stmt.Block;
import dev.treenode.samples.language.Stmt.Break;
import dev.treenode.samples.language.Stmt.Declare;
import dev.treenode.samples.language.Stmt.For;
import dev.treenode.samples.language.Stmt.If;
import dev.treenode.samples.language.Stmt.Print;
import dev.treenode.samples.language.Stmt.While;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** A recursive-descent parser. */
public final class Parser {
  /** The parser, printer and evaluator recurse, so a program's nesting has a limit. */
  static final int MAX_DEPTH = 200;

  private static final Set<String> KEYWORDS =
      Set.of("int real bool true false let in print if else while for break".split(" ", -1));

  private final Tokens tokens;
  private int depth;

  private Parser(String source) {
    tokens = new Tokens(source);
  }

  public static Block parse(String source) {
    return CurrentOrigin.withOrigin(Origin.NONE, () -> new Parser(source).statements(Tokens.END));
  }

  private Block statements(String end) {
    List<Stmt> statements = new ArrayList<>();
    while (!tokens.accept(end)) {
      Stmt statement = nested(this::statement);
      // A chain of operators is deep without any nesting of the parser's own.
      if (depth == 0 && statement.treeHeight() > MAX_DEPTH) {
        throw tooDeep();
      }
      statements.add(statement);
    }
    return new Block(List.copyOf(statements));
  }

  private Block block() {
    tokens.expect("{");
    return statements("}");
  }

  private Stmt statement() {
    Meta meta = Meta.current();
    if (tokens.peek().equals("{")) {
      return block();
    } else if (tokens.accept("if")) {
      return new If(
          parenthesised(),
          block(),
          tokens.accept("else") ? Optional.of(block()) : Optional.empty(),
          meta);
    } else if (tokens.accept("while")) {
      return new While(parenthesised(), block(), meta);
    } else if (tokens.accept("for")) {
      tokens.expect("(");
      return new For(
          optional(this::write, ";"),
          before(expression(), ";"),
          optional(this::assignment, ")"),
          block(),
          meta);
    } else if (tokens.accept("break")) {
      return before(new Break(meta), ";");
    }
    return before(tokens.accept("print") ? new Print(expression()) : write(), ";");
  }

  private Stmt write() {
    Meta meta = Meta.current();
    Optional<Type> type = type();
    if (type.isEmpty()) {
      return assignment();
    }
    return new Declare(
        type.get(),
        name(),
        tokens.accept("=") ? Optional.of(expression()) : Optional.empty(),
        meta);
  }

  private Assign assignment() {
    Meta meta = Meta.current();
    return new Assign(before(name(), "="), expression(), meta);
  }

  private Expr expression() {
    return nested(() -> operands(1));
  }

  private Expr operands(int precedence) {
    Expr left = primary();
    for (Optional<Operator> next = operator(precedence);
        next.isPresent();
        next = operator(precedence)) {
      Meta meta = Meta.current();
      tokens.advance();
      left = new Binary(next.get(), left, operands(next.get().precedence + 1), meta);
    }
    return left;
  }

  private Optional<Operator> operator(int precedence) {
    return Arrays.stream(Operator.values())
        .filter(each -> each.symbol.equals(tokens.peek()) && each.precedence >= precedence)
        .findFirst();
  }

  private Expr primary() {
    Meta meta = Meta.current();
    String token = tokens.peek();
    if (token.equals("(")) {
      return parenthesised();
    } else if (tokens.accept("true") || tokens.accept("false")) {
      return new Literal(new Value.Bool(token.equals("true")));
    } else if (token.matches("\\d+(\\..*)?")) {
      return before(new Literal(number(token)), token);
    } else if (tokens.accept("let")) {
      Type type = type().orElseThrow(() -> tokens.unexpected("a type"));
      return new Let(type, before(name(), "="), before(expression(), "in"), expression(), meta);
    }
    Optional<Type> cast = type();
    return cast.isPresent() ? new Cast(cast.get(), parenthesised(), meta) : new Var(name(), meta);
  }

  private static Value number(String digits) {
    try {
      Value value =
          digits.contains(".")
              ? new Value.Real(Double.parseDouble(digits))
              : new Value.Int(Long.parseLong(digits));
      if (Double.isFinite(value.asReal())) {
        return value;
      }
    } catch (NumberFormatException tooLong) {
      // Reported below, as for a real.
    }
    throw new SourceException(digits + " is too large");
  }

  private Expr parenthesised() {
    tokens.expect("(");
    return before(expression(), ")");
  }

  private Optional<Type> type() {
    return Arrays.stream(Type.values()).filter(type -> tokens.accept(type.toString())).findFirst();
  }

  private String name() {
    String name = tokens.peek();
    if (!name.matches("[a-zA-Z_]\\w*") || KEYWORDS.contains(name)) {
      throw tokens.unexpected("a name");
    }
    return before(name, name);
  }

  private <T> Optional<T> optional(Supplier<T> part, String end) {
    return tokens.accept(end) ? Optional.empty() : Optional.of(before(part.get(), end));
  }

  /** Returns what was just parsed, after taking the token that must follow it. */
  private <T> T before(T parsed, String token) {
    tokens.expect(token);
    return parsed;
  }

  private <T> T nested(Supplier<T> part) {
    if (++depth > MAX_DEPTH) {
      throw tooDeep();
    }
    T parsed = part.get();
    depth--;
    return parsed;
  }

  private static SourceException tooDeep() {
    return new SourceException("the program is more than " + MAX_DEPTH + " levels deep");
  }
}
