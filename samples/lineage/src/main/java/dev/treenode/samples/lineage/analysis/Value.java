package dev.treenode.samples.lineage.analysis;

import static dev.treenode.samples.lineage.model.Lists.concat;

import dev.treenode.NotChild;
import dev.treenode.TreeNodeClass;
import dev.treenode.samples.lineage.analysis.Use.Role;
import dev.treenode.samples.lineage.model.Column;
import dev.treenode.samples.lineage.model.Kind;
import dev.treenode.samples.lineage.model.TypedColumn;
import dev.treenode.walk.Walk;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * What is known about one column of a node's output. Its children are the values that it may be a
 * copy of, which is the way that one of its fields is traced.
 */
@TreeNodeClass(visitors = false)
sealed interface Value extends ValueOps {
  /**
   * What can be said of a value as a whole.
   *
   * @param kind the strongest direct step on the way from the sources
   * @param built whether a {@code ROW} has given its fields sources of their own
   */
  record Summary(Formula formula, Sources sources, Kind kind, boolean built) {}

  Summary summary();

  /** A table's column, or a field of one. */
  record Read(TypedColumn column, @NotChild Summary summary) implements Value {}

  /** The result of {@code ROW(...)}. */
  record Built(@NotChild List<Value> fields, @NotChild Summary summary) implements Value {}

  /**
   * The result of one step: one of the {@code candidates}, if it has any, as {@code CASE} gives one
   * of its branches. The {@code others} go into it whole, and the {@code keys} are indirect.
   */
  record Derived(
      Kind step,
      List<Value> candidates,
      @NotChild List<Value> others,
      @NotChild Sources keys,
      @NotChild Summary summary)
      implements Value {}

  /** A value that picks a branch. If it is {@code passedOn}, it is also that branch's result. */
  record Tested(Value value, boolean passedOn, @NotChild Summary summary) implements Value {}

  /** An outer join's key on the side that may be missing: it equals {@code kept}, or is null. */
  record OptionalKey(Value value, @NotChild Value kept, @NotChild Summary summary)
      implements Value {}

  static Value tested(Value value, boolean passedOn) {
    Summary plain = value.summary();
    Sources test = Sources.merge(new Role(Kind.IDENTITY, true), List.of(plain.sources()));
    Sources sources = passedOn ? Sources.merge(List.of(plain.sources(), test)) : test;
    return new Tested(
        value, passedOn, new Summary(plain.formula(), sources, plain.kind(), plain.built()));
  }

  static Value read(TypedColumn typed) {
    Column column = typed.column();
    return new Read(
        typed, new Summary(Formula.of(column), Sources.of(column), Kind.IDENTITY, false));
  }

  static Value row(Formula formula, List<Value> fields) {
    Summary whole = computed(formula, fields).summary();
    return new Built(fields, new Summary(formula, whole.sources(), whole.kind(), true));
  }

  static Value computed(Formula formula, List<Value> operands) {
    return derived(formula, Kind.TRANSFORMATION, List.of(), operands, Sources.none());
  }

  static Value derived(
      Formula formula, Kind step, List<Value> candidates, List<Value> others, Sources keys) {
    List<Value> operands = concat(candidates, others);
    Kind kind = operands.stream().map(value -> value.summary().kind()).reduce(step, Kind::after);
    Sources sources = Sources.merge(List.of(sources(step, operands), keys));
    boolean built = candidates.stream().anyMatch(value -> value.summary().built());
    return new Derived(step, candidates, others, keys, new Summary(formula, sources, kind, built));
  }

  static Value oneOf(List<Value> values) {
    if (values.size() < 2) {
      return values.isEmpty() ? computed(Formula.of("NULL"), values) : values.get(0);
    }
    // A record's own equals would recurse, so only single words are compared by content.
    Set<String> words = new HashSet<>();
    Set<Formula> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Formula> distinct =
        formulas(values).stream()
            .filter(each -> each.parts().isEmpty() ? words.add(each.text()) : seen.add(each))
            .toList();
    Formula formula = distinct.size() == 1 ? distinct.get(0) : Formula.infix("|", distinct);
    return derived(formula, Kind.IDENTITY, values, List.of(), Sources.none());
  }

  static List<Formula> formulas(List<Value> values) {
    return values.stream().map(value -> value.summary().formula()).toList();
  }

  static Sources sources(Kind step, List<Value> values) {
    return Sources.merge(step, values.stream().map(value -> value.summary().sources()).toList());
  }

  /** Takes the field of each row that this value may be, and repeats the steps on the way up. */
  default Value field(int index, String name) {
    return Walk.of(this)
        .visitOnce()
        .fold((value, fields, step) -> value.field(index, name, fields.all()));
  }

  private Value field(int index, String name, List<Value> ofCandidates) {
    if (this instanceof Tested test) {
      return tested(ofCandidates.get(0), test.passedOn());
    }
    if (this instanceof OptionalKey) {
      return ofCandidates.get(0);
    }
    Formula formula = summary().formula().field(name);
    if (this instanceof Derived derived) {
      return derived.step() == Kind.IDENTITY
          ? oneOf(ofCandidates)
          : derived(formula, derived.step(), ofCandidates, derived.others(), derived.keys());
    }
    if (this instanceof Built row && index < row.fields().size()) {
      return row.fields().get(index);
    }
    List<TypedColumn> fields = this instanceof Read read ? read.column().fields() : List.of();
    return index < fields.size() ? read(fields.get(index)) : computed(formula, List.of(this));
  }
}
