package dev.treenode.scope;

import dev.treenode.scope.Code.Arm;
import dev.treenode.scope.Code.Block;
import dev.treenode.scope.Code.Call;
import dev.treenode.scope.Code.Case;
import dev.treenode.scope.Code.Catch;
import dev.treenode.scope.Code.Definition;
import dev.treenode.scope.Code.Hoisted;
import dev.treenode.scope.Code.If;
import dev.treenode.scope.Code.Lambda;
import dev.treenode.scope.Code.Let;
import dev.treenode.scope.Code.Letrec;
import dev.treenode.scope.Code.Local;
import dev.treenode.scope.Code.Loop;
import dev.treenode.scope.Code.Match;
import dev.treenode.scope.Code.Method;
import dev.treenode.scope.Code.Pair;
import dev.treenode.scope.Code.Pattern;
import dev.treenode.scope.Code.Recursive;
import dev.treenode.scope.Code.Var;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** The scope rules of {@link Code} as plain recursion, with a list of all the names in scope. */
final class Reference {
  /** A name in the scope that some path and a mark stand for. */
  record Variable(String scope, String name) {}

  /** A use, with everything that is in scope there, outermost first. */
  record Use(String path, String name, List<Variable> inScope) {
    Optional<Variable> id() {
      return inScope.stream().filter(each -> each.name.equals(name)).reduce((a, b) -> b);
    }
  }

  /** The names in scope at a node, and the scopes that its declarations may go to. */
  private record Around(List<Variable> names, String function, String pattern, String siblings) {}

  final List<Use> uses = new ArrayList<>();
  final Map<Variable, List<String>> binders = new LinkedHashMap<>();

  /** The tree with the new names and the values. */
  final Code result;

  private final Function<Variable, String> newName;
  private final Map<String, Code> values;

  Reference(Code tree) {
    this(tree, Variable::name, Map.of());
  }

  Reference(Code tree, Function<Variable, String> newName, Map<String, Code> values) {
    this.newName = newName;
    this.values = values;
    List<Variable> top =
        plus(ids("top", hoisted(List.of(tree))), ids("top", patterns(List.of(tree))));
    result = new Row(new Around(top, "top", "top", ""), "top", List.of(tree)).next(tree, "");
  }

  /** Returns a tree with each binding named by its number. */
  static Code canonical(Code tree) {
    List<Variable> order = List.copyOf(new Reference(tree).binders.keySet());
    return new Reference(tree, id -> "#" + order.indexOf(id), Map.of()).result;
  }

  Set<String> free() {
    Set<String> free = new LinkedHashSet<>();
    uses.stream().filter(use -> use.id().isEmpty()).forEach(use -> free.add(use.name));
    return free;
  }

  /** The children of a node, or of one of its blocks. */
  private final class Row {
    private final Around around;
    private List<Variable> earlier = List.of();

    Row(Around outer, String scope, List<Code> all) {
      var methods = all.stream().filter(Method.class::isInstance).map(m -> ((Method) m).name());
      List<Variable> names = plus(outer.names, ids(scope, methods.toList()));
      around = new Around(names, outer.function, outer.pattern, scope);
    }

    Row block(String scope, List<Code> all) {
      return new Row(seen(List.of()), scope, all);
    }

    Around seen(List<Variable> forSlot) {
      List<Variable> names = plus(plus(around.names, forSlot), earlier);
      return new Around(names, around.function, around.pattern, around.siblings);
    }

    Code next(Code child, String path) {
      return next(child, path, List.of());
    }

    Code next(Code child, String path, List<Variable> forSlot) {
      if (child instanceof Recursive recursive) {
        earlier = plus(earlier, List.of(new Variable(path + ">", recursive.name())));
      }
      Code result = visit(child, path, seen(forSlot));
      if (child instanceof Local local) {
        earlier = plus(earlier, List.of(new Variable(path + ">", local.name())));
      }
      return result;
    }

    List<Code> all(List<Code> children, String path, List<Variable> forSlot) {
      return each(children, path, (child, at) -> next(child, at, forSlot));
    }
  }

  private Code visit(Code node, String path, Around outer) {
    String in = path.isEmpty() ? "" : path + ".";
    String own = path + "!";
    Row row = new Row(outer, path + "*", node.children());
    if (node instanceof Var n) {
      Optional<Variable> id = use(path, n.name(), outer);
      return id.isEmpty() ? values.getOrDefault(n.name(), n) : new Var(newName.apply(id.get()));
    } else if (node instanceof Call n) {
      Optional<Variable> id = use(path, n.name(), outer);
      List<Code> args = row.all(n.args(), in + "args", List.of());
      return id.isEmpty() && values.containsKey(n.name())
          ? new Pair(values.get(n.name()), new Block(args))
          : new Call(id.map(newName).orElse(n.name()), args);
    } else if (node instanceof Pair n) {
      return new Pair(row.next(n.left(), in + "left"), row.next(n.right(), in + "right"));
    } else if (node instanceof Block n) {
      return new Block(row.all(n.items(), in + "items", List.of()));
    } else if (node instanceof If n) {
      Row test = new Row(outer, path + "*", List.of(n.test()));
      return new If(
          test.next(n.test(), in + "test"),
          test.block(in + "then", n.then()).all(n.then(), in + "then", List.of()),
          test.block(in + "else", n.otherwise()).all(n.otherwise(), in + "otherwise", List.of()));
    } else if (node instanceof Let n) {
      return new Let(
          declare(own, n.name(), path),
          row.next(n.init(), in + "init"),
          row.next(n.body(), in + "body", List.of(new Variable(own, n.name()))));
    } else if (node instanceof Loop n) {
      Variable ends = new Variable(own, n.ends());
      String tail = declare(own + "!", n.tail(), path);
      return new Loop(
          declare(own, n.ends(), path),
          tail,
          row.next(n.first(), in + "first", List.of(ends)),
          row.next(n.middle(), in + "middle"),
          row.next(n.last(), in + "last", List.of(ends, new Variable(own + "!", n.tail()))));
    } else if (node instanceof Lambda n) {
      List<Variable> names = plus(outer.names, ids(path + "*", hoisted(n.body())));
      Row body = new Row(new Around(names, path + "*", outer.pattern, ""), path + "*", n.body());
      return new Lambda(
          n.parameters().stream().map(name -> declare(own, name, path)).toList(),
          body.all(n.body(), in + "body", ids(own, n.parameters())));
    } else if (node instanceof Letrec n) {
      List<Variable> names = ids(own, n.definitions().stream().map(Definition::name).toList());
      names.forEach(id -> declare(own, id.name, path));
      return new Letrec(
          each(
              n.definitions(),
              in + "definitions",
              (d, at) ->
                  new Definition(
                      newName.apply(new Variable(own, d.name())),
                      row.next(d.type(), at + ".type"),
                      row.next(d.value(), at + ".value", names))),
          row.next(n.body(), in + "body", names));
    } else if (node instanceof Match n) {
      var unused =
          each(
              n.arms(),
              in + "arms",
              (arm, at) -> arm.names().stream().map(x -> declare(at + "!", x, path)).toList());
      Row ends = new Row(outer, path + "*", List.of(n.subject(), n.otherwise()));
      return new Match(
          ends.next(n.subject(), in + "subject"),
          each(n.arms(), in + "arms", (arm, at) -> arm(arm, at, ends)),
          ends.next(n.otherwise(), in + "otherwise"));
    } else if (node instanceof Local n) {
      return new Local(declare(path + ">", n.name(), path), row.next(n.init(), in + "init"));
    } else if (node instanceof Recursive n) {
      return new Recursive(declare(path + ">", n.name(), path), row.next(n.body(), in + "body"));
    } else if (node instanceof Method n) {
      return new Method(declare(outer.siblings, n.name(), path), row.next(n.body(), in + "body"));
    } else if (node instanceof Hoisted n) {
      return new Hoisted(declare(outer.function, n.name(), path));
    } else if (node instanceof Case n) {
      Row parts =
          new Row(new Around(outer.names, outer.function, own, ""), path + "*", n.children());
      return new Case(
          parts.next(n.pattern(), in + "pattern"),
          parts.next(n.body(), in + "body", ids(own, patterns(n.children()))));
    } else if (node instanceof Pattern n) {
      return new Pattern(declare(outer.pattern, n.name(), path));
    } else if (node instanceof Catch n) {
      return new Catch(
          new Var(declare(own, n.parameter().name(), in + "parameter")),
          row.next(n.body(), in + "body", List.of(new Variable(own, n.parameter().name()))));
    }
    return node;
  }

  private Arm arm(Arm arm, String path, Row match) {
    Row row = match.block(path + "@", plus(arm.key().stream().toList(), arm.body()));
    List<Variable> names = ids(path + "!", arm.names());
    return new Arm(
        names.stream().map(newName).toList(),
        arm.key().map(key -> row.next(key, path + ".key")),
        row.all(arm.body(), path + ".body", names));
  }

  private Optional<Variable> use(String path, String name, Around around) {
    uses.add(new Use(path, name, around.names));
    return uses.get(uses.size() - 1).id();
  }

  private String declare(String scope, String name, String path) {
    binders.computeIfAbsent(new Variable(scope, name), unseen -> new ArrayList<>()).add(path);
    return newName.apply(new Variable(scope, name));
  }

  private static List<String> hoisted(List<Code> nodes) {
    return nodes.stream()
        .filter(node -> !(node instanceof Lambda))
        .flatMap(
            node ->
                node instanceof Hoisted n ? Stream.of(n.name()) : hoisted(node.children()).stream())
        .toList();
  }

  private static List<String> patterns(List<Code> nodes) {
    return nodes.stream()
        .filter(node -> !(node instanceof Case))
        .flatMap(
            node ->
                node instanceof Pattern n
                    ? Stream.of(n.name())
                    : patterns(node.children()).stream())
        .toList();
  }

  private static List<Variable> ids(String scope, List<String> names) {
    return names.stream().map(name -> new Variable(scope, name)).toList();
  }

  private static <T> List<T> plus(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private static <T, R> List<R> each(List<T> items, String path, BiFunction<T, String, R> visit) {
    List<R> results = new ArrayList<>();
    for (T item : items) {
      results.add(visit.apply(item, path + "[" + results.size() + "]"));
    }
    return results;
  }
}
