package side_children;

import static com.google.common.truth.Truth.assertThat;

import dev.treenode.*;
import dev.treenode.processor.Laws;
import java.util.*;

interface Parent<T> {
  List<? extends T> children();
}

@TreeNodeClass
sealed interface Type extends TypeOps, Parent<Type> {}

record Named(String name) implements Type {}

record Union(List<Type> children) implements Type {}

@TreeNodeClass
record Arrow(Type from, Type to) implements Type, ArrowOps {}

@TreeNodeClass
sealed interface Unit extends UnitOps {}

@TreeNodeClass
sealed interface Repeat extends RepeatOps, Unit, Parent<Unit> {}

interface Composite extends TreeView<Unit> {}

record Chr(char c) implements Unit {}

record Star(Unit body) implements Repeat {}

record Group(Unit body) implements Unit, Composite {}

record Look(Composite ahead) implements Unit {}

public class Check {
  public static void run() {
    Type a = new Named("a");
    for (Parent<Type> type : List.<Parent<Type>>of(new Arrow(a, a), new Union(List.of(a, a)))) {
      assertThat(type.children()).containsExactly(a, a);
    }

    Unit x = new Chr('x');
    Parent<Unit> star = new Star(x);
    Composite group = new Group(x);
    assertThat(star.children()).containsExactly(x);
    assertThat(group.children()).containsExactly(x);
    assertThat(x).isNotInstanceOf(Parent.class);
    assertThat(x).isNotInstanceOf(Composite.class);
    Laws.hold(new Look(group), 1);
  }
}
