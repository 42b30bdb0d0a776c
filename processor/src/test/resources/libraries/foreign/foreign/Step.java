package foreign;

import java.util.*;

/** Has getters, builders and factories whose names or types generated code cannot simply repeat. */
@SuppressWarnings({"unchecked", "rawtypes", "auxiliaryclass"})
public interface Step {
  record Say(String text) implements Step {}

  /** Its components are named by keywords. */
  final class If implements Step {
    private final Step else_;
    private final boolean isFinal;
    private If(Builder builder) { else_ = builder.step; isFinal = builder.last; }
    public Step getElse() { return else_; }
    public boolean isFinal() { return isFinal; }

    public static final class Builder {
      private Step step;
      private boolean last;
      public Builder setElse(Step step) { this.step = step; return this; }
      public Builder setFinal(boolean last) { this.last = last; return this; }
      public If build() { return new If(this); }
    }
  }

  /** Its getters have type parameters. */
  final class All implements Step {
    private final List<Step> steps;
    private final Comparable<?> key;
    public All(List<Step> steps, Comparable<?> key) { this.steps = steps; this.key = key; }
    public <S extends Step> List<S> getSteps() { return (List<S>) steps; }
    public <K extends Comparable<K>> K getKey() { return (K) key; }
  }

  /** Its builder is generic, and inherits a setter. */
  final class Ranked<T extends Comparable<T>> implements Step {
    public final Step step;
    public final T rank;
    private Ranked(Step step, T rank) { this.step = step; this.rank = rank; }
    public static <T extends Comparable<T>> Builder<T> builder() { return new Builder<>(); }

    public abstract static class Base<B extends Base<B>> {
      Step step;
      public B step(Step step) { this.step = step; return (B) this; }
    }

    public static final class Builder<T extends Comparable<T>> extends Base<Builder<T>> {
      private T rank;
      public Builder<T> rank(T rank) { this.rank = rank; return this; }
      public Ranked<T> build() { return new Ranked<>(step, rank); }
    }
  }

  /** Its factory forgets the type argument. */
  final class Tagged<T> implements Step {
    public final Pause pause;
    public final T tag;
    private Tagged(Pause pause, T tag) { this.pause = pause; this.tag = tag; }
    public static Tagged<?> of(Pause pause, Object tag) { return new Tagged<>(pause, tag); }
  }

  /** Its component is named like a method of every object. */
  final class Pause {
    private final Step wait;
    public Pause(Step wait) { this.wait = wait; }
    public Step getWait() { return wait; }
  }

  /** Its constructor has a type parameter, and takes a type that is hidden. */
  final class Range implements Step {
    public final Step step;
    public final List<?> low, high;
    public final Comparable<?> stride;
    public final Metre unit;
    public <T, S extends Comparable<S>> Range(Step step, List<T> low, List<T> high, S stride, Unit unit) {
      this.step = step; this.low = low; this.high = high; this.stride = stride; this.unit = (Metre) unit;
    }
  }

  final class Metre extends Unit {}

  /** Its factory wants a value of two types. */
  final class Keyed<K extends Comparable<K> & CharSequence> implements Step {
    public final Step step;
    public final K key;
    private Keyed(Step step, K key) { this.step = step; this.key = key; }
    public static <K extends Comparable<K> & CharSequence> Keyed<K> of(Step step, K key) { return new Keyed<>(step, key); }
  }

  final class Old implements Step {
    private final List steps;
    public Old(List steps) { this.steps = steps; }
    public List getSteps() { return steps; }
  }

  /** Cannot be rebuilt, and leads to steps that are not its children. */
  final class Call implements Step {
    private final Registry registry = new Registry();
    private final int id = 0;
    public Registry getRegistry() { return registry; }
  }

  final class Registry {
    private final Map<String, Step> known = Map.of();
  }
}

abstract class Unit {}
