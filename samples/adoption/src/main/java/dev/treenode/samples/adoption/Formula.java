package dev.treenode.samples.adoption;

import dev.treenode.TreeNodeClass;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.eclipse.collections.api.list.ImmutableList;
import org.pcollections.PSortedMap;

/** Records whose children are in the containers of three other libraries. */
@TreeNodeClass(adapters = Containers.class)
public sealed interface Formula {
  record Num(long value) implements Formula {}

  record Sum(Seq<Formula> terms) implements Formula {}

  record Product(ImmutableList<Formula> factors) implements Formula {}

  record Pick(String key, PSortedMap<String, Formula> choices, Option<Formula> otherwise)
      implements Formula {}
}
