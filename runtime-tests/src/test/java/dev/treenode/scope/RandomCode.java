package dev.treenode.scope;

import dev.treenode.scope.Code.Arm;
import dev.treenode.scope.Code.Block;
import dev.treenode.scope.Code.Call;
import dev.treenode.scope.Code.Case;
import dev.treenode.scope.Code.Catch;
import dev.treenode.scope.Code.Definition;
import dev.treenode.scope.Code.Goto;
import dev.treenode.scope.Code.Hoisted;
import dev.treenode.scope.Code.If;
import dev.treenode.scope.Code.Lambda;
import dev.treenode.scope.Code.Let;
import dev.treenode.scope.Code.Letrec;
import dev.treenode.scope.Code.Local;
import dev.treenode.scope.Code.Loop;
import dev.treenode.scope.Code.Match;
import dev.treenode.scope.Code.Method;
import dev.treenode.scope.Code.Num;
import dev.treenode.scope.Code.Pair;
import dev.treenode.scope.Code.Pattern;
import dev.treenode.scope.Code.Recursive;
import dev.treenode.scope.Code.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Random trees with few names, so that they often meet, and with subtrees in several places. */
final class RandomCode {
  /** The last is also the first fresh name for the first. */
  private static final List<String> NAMES = List.of("x", "y", "x", "y", "z", "x_1");

  private final Random random;
  private final List<Code> made = new ArrayList<>();

  RandomCode(long seed) {
    random = new Random(seed);
  }

  String name() {
    return NAMES.get(random.nextInt(NAMES.size()));
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  Code tree(int depth) {
    Supplier<Code> child = () -> tree(depth - 1 - random.nextInt(2));
    Code node =
        switch (random.nextInt(depth <= 0 ? 7 : 28)) {
          case 0, 1, 2, 3 -> new Var(name());
          case 4 -> random.nextBoolean() ? new Num(1) : new Goto(new Var(name()));
          case 5 -> random.nextBoolean() ? new Hoisted(name()) : new Pattern(name());
          case 6 -> made.isEmpty() ? new Num(0) : made.get(random.nextInt(made.size()));
          case 7 -> new Call(name(), some(child));
          case 8 -> new Pair(child.get(), child.get());
          case 9, 10 -> new Block(some(child));
          case 11 -> new If(child.get(), some(child), some(child));
          case 12, 13 -> new Let(name(), child.get(), child.get());
          case 14, 15 -> new Loop(name(), name(), child.get(), child.get(), child.get());
          case 16, 17 -> new Lambda(some(this::name), some(child));
          case 18 ->
              new Letrec(some(() -> new Definition(name(), child.get(), child.get())), child.get());
          case 19 -> new Match(child.get(), some(() -> arm(child)), child.get());
          case 20, 21, 22 -> new Local(name(), child.get());
          case 23 -> new Recursive(name(), child.get());
          case 24, 25 -> new Method(name(), child.get());
          case 26 -> new Case(child.get(), child.get());
          default -> new Catch(new Var(name()), child.get());
        };
    if (depth < 3) {
      made.add(node);
    }
    return node;
  }

  private Arm arm(Supplier<Code> child) {
    Optional<Code> key = random.nextBoolean() ? Optional.of(child.get()) : Optional.empty();
    return new Arm(some(this::name), key, some(child));
  }

  private <T> List<T> some(Supplier<T> element) {
    return Stream.generate(element).limit(random.nextInt(4)).toList();
  }
}
