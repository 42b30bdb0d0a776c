package dev.treenode.samples.benchmarks.reducer;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import net.jqwik.api.AfterFailureMode;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.FalsifiedSample;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * The calculator in jqwik. Its generator uses {@code lazyOf} with three leaves to two operators, as
 * jqwik's own entry in the challenge does; that is the idiom which can shrink a tree to a subtree.
 */
final class JqwikCalculator {
  // The engine makes the instance, so a run's state cannot be handed to it.
  private static Trial trial = new Trial();
  private static long seed;

  static synchronized Trial run(long seed) {
    JqwikCalculator.seed = seed;
    trial = new Trial();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(selectClass(JqwikCalculator.class))
                .configurationParameter("jqwik.database", "")
                .configurationParameter("jqwik.reporting.usejunitplatform", "true")
                .build());
    return trial;
  }

  @Property(
      tries = 100_000,
      shrinking = ShrinkingMode.FULL,
      afterFailure = AfterFailureMode.RANDOM_SEED)
  @AddLifecycleHook(SeedAndResult.class)
  boolean claim(@ForAll("expressions") Calc tree) {
    boolean fails = trial.fails(tree);
    Assume.that(tree.hasNoLiteralZeroDivisor());
    return !fails;
  }

  @Provide
  Arbitrary<Calc> expressions() {
    return Arbitraries.lazyOf(
        this::numbers,
        this::numbers,
        this::numbers,
        () -> Combinators.combine(expressions(), expressions()).as(Calc.Sum::new),
        () -> Combinators.combine(expressions(), expressions()).as(Calc.Quotient::new));
  }

  private Arbitrary<Calc> numbers() {
    return Arbitraries.integers().map(Calc.Num::new);
  }

  static final class SeedAndResult implements AroundPropertyHook {
    @Override
    public PropertyExecutionResult aroundProperty(
        PropertyLifecycleContext context, PropertyExecutor property) throws Throwable {
      context.attributes().setSeed(Long.toString(seed));
      PropertyExecutionResult result = property.execute();
      trial.end(
          result
              .shrunkSample()
              .map(FalsifiedSample::parameters)
              .map(parameters -> (Calc) parameters.get(0))
              .orElseGet(trial::first));
      return result;
    }
  }
}
