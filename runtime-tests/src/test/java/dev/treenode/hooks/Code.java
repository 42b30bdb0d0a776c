package dev.treenode.hooks;

import dev.treenode.Rebuild;
import dev.treenode.TreeNodeClass;
import java.util.List;

/** A family with sorts, and with factories that pick a node from below or make another class. */
@TreeNodeClass
sealed interface Code {
  sealed interface Leaf extends Code {}

  sealed interface Scope extends Code {}

  record Var(String name) implements Leaf {}

  record Num(int value) implements Leaf {}

  record Paren(Code inside) implements Code {}

  record Block(List<Code> items) implements Scope {}

  record Let(Code body) implements Scope {
    @Rebuild
    static Code of(Code body) {
      return body instanceof Num ? body : new Let(body);
    }
  }

  record Add(Code left, Code right) implements Code {
    @Rebuild
    static Code of(Code left, Code right) {
      if (left instanceof Num a && right instanceof Num b) {
        return new Num(a.value() + b.value());
      }
      return right instanceof Num
          ? left
          : left instanceof Num ? new Block(List.of(right)) : new Add(left, right);
    }
  }

  record Strip(Code inside) implements Code {
    @Rebuild
    static Code of(Code inside) {
      Code bare = inside;
      while (bare instanceof Paren paren) {
        bare = paren.inside();
      }
      return bare;
    }
  }

  /** Its factory returns its own class. */
  record Once(Code inside) implements Code {
    @Rebuild
    static Once of(Code inside) {
      return inside instanceof Once once ? once : new Once(inside);
    }
  }
}
