package adapter_methods;

import dev.treenode.*;
import java.util.*;
import java.util.concurrent.Future;

@TreeNodeClass(adapters = Adapters.class)
sealed interface Job {
  record Stop() implements Job {}
}

class Adapters {
  // [treenode:adapter] Adapters.unwrap throws the checked Exception, which no traversal declares. Catch it, and throw an unchecked one.
  static <T> List<T> unwrap(Future<T> future) throws Exception { return List.of(future.get()); }
  static <T> Future<T> wrap(List<T> parts) { return null; }

  // [treenode:adapter] Adapters.unwrapStop unwraps Job.Stop, which is a node, so it would never be called. To say how a component is read, put @Accessor on a static method that has its name and takes the node.
  static List<Job> unwrapStop(Job.Stop stop) { return List.of(); }
  static Job.Stop wrapStop(List<Job> parts) { return new Job.Stop(); }

  // [treenode:adapter] Adapters.text is marked @Convert, so it must be static, take one parameter and return a value.
  @Convert String text(int value) { return ""; }
}

@TreeNodeClass
sealed interface Query {
  // [treenode:lost-field] Query.Use.source -> Query.Source.queryBuilder reaches the node type Query through Query.Source, which cannot be rebuilt without losing Query.Source.queryBuilder, which is no parameter of Query.Source.of. Add a parameter for it or, if it follows from the others, name it in the derived of @Rebuild or @TreeNodeClass. Parent pointers and cycles are not supported. An adapter with unwrap and wrap can open it instead. If its nodes are not children, mark the component @NotChild.
  record Use(Source source) implements Query {}

  abstract class Source {
    abstract Query queryBuilder();
    @Rebuild static Source of() { return null; }
  }

  record Tagged<T>(T value) {}
  sealed interface Part {}
  record Again(Tagged<Part> part) implements Part {}
  record Inner(Query query) implements Part {}
  // [treenode:recursive-helper] Query.Parts.first -> Query.Tagged.value -> Query.Again.part holds nodes in Query.Part, which contains itself, so its depth has no bound. Make that type a node with @TreeNodeClass, or use a List. Parent pointers and cycles are not supported: mark one @NotChild.
  record Parts(Tagged<Part> first) implements Query {}
}
