package dev.treenode.samples.benchmarks.trees;

import static dev.treenode.samples.benchmarks.trees.Operation.given;
import static dev.treenode.samples.benchmarks.trees.Operation.plain;
import static dev.treenode.samples.benchmarks.trees.Operation.summing;
import static dev.treenode.samples.benchmarks.trees.Operation.with;

import dev.treenode.samples.benchmarks.spark.Add;
import dev.treenode.samples.benchmarks.spark.Call;
import dev.treenode.samples.benchmarks.spark.If;
import dev.treenode.samples.benchmarks.spark.Less;
import dev.treenode.samples.benchmarks.spark.Lit;
import dev.treenode.samples.benchmarks.spark.Mul;
import dev.treenode.samples.benchmarks.spark.Neg;
import dev.treenode.samples.benchmarks.spark.Not;
import dev.treenode.samples.benchmarks.spark.SparkNode;
import dev.treenode.samples.benchmarks.spark.SparkRules;
import dev.treenode.samples.benchmarks.spark.Var;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import scala.Function1;
import scala.Option;
import scala.PartialFunction;
import scala.collection.IterableOnce;
import scala.collection.Iterator;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.jdk.javaapi.OptionConverters;
import scala.reflect.ClassTag;
import scala.runtime.BoxedUnit;

/** Scala case classes on Catalyst's {@code TreeNode}. */
final class SparkModel implements Model<SparkNode> {
  private static final List<Class<?>> KINDS =
      List.of(
          Lit.class,
          Var.class,
          Neg.class,
          Not.class,
          Add.class,
          Mul.class,
          Less.class,
          If.class,
          Call.class);

  /** Spark's default for the number of elements that a label shows. */
  private static final int MAX_FIELDS = 25;

  private final Sum sum = new Sum();

  private SparkModel() {}

  static Model<?> create() {
    return new SparkModel();
  }

  @Override
  public int types() {
    return KINDS.size();
  }

  @Override
  public boolean isNode(Object value) {
    return value instanceof SparkNode;
  }

  @Override
  public SparkNode node(int kind, int value, List<SparkNode> children) {
    return switch (kind) {
      case 0 -> new Lit(value);
      case 1 -> new Var(Blueprint.name(value));
      case 2 -> new Neg(children.get(0));
      case 3 -> new Not(children.get(0));
      case 4 -> new Add(children.get(0), children.get(1));
      case 5 -> new Mul(children.get(0), children.get(1));
      case 6 -> new Less(children.get(0), children.get(1));
      case 7 -> new If(children.get(0), children.get(1), children.get(2));
      default -> new Call(Blueprint.name(value), seq(children));
    };
  }

  @Override
  public Parts<SparkNode> parts(SparkNode node) {
    int value =
        node instanceof Lit lit
            ? lit.value()
            : node.productElement(0) instanceof String name ? Blueprint.value(name) : 0;
    return new Parts<>(
        KINDS.indexOf(node.getClass()), value, CollectionConverters.asJava(node.children()));
  }

  @Override
  public Object inJdkTypes(Object result) {
    if (result instanceof Option<?> option) {
      return OptionConverters.toJava(option);
    } else if (result instanceof Seq<?> seq) {
      return CollectionConverters.asJava(seq);
    }
    return result instanceof Object[] array ? Arrays.asList(array) : result;
  }

  @Override
  public List<Consumer<SparkNode>> otherPasses() {
    List<Consumer<SparkNode>> passes = new ArrayList<>();
    for (PartialFunction<SparkNode, SparkNode> rule : SparkRules.others()) {
      passes.add(tree -> tree.transformUp(rule));
      passes.add(tree -> tree.transformDown(rule));
    }
    return passes;
  }

  @Override
  public Operation<SparkNode, ?> operation(String name) {
    return switch (name) {
      case "transformUp" -> with(rule(SparkRules.bump()), SparkNode::transformUp);
      case "transformDown" -> with(rule(SparkRules.bump()), SparkNode::transformDown);
      case "multiTransformDown" ->
          with(rule(SparkRules.alternatives()), (tree, f) -> tree.multiTransformDown(f).head());
      case "foreach" -> summing(sum, function(this::addToSum), SparkNode::foreach);
      case "foreachUp" -> summing(sum, function(this::addToSum), SparkNode::foreachUp);
      case "map" -> with(function((SparkNode node) -> node instanceof Lit), SparkNode::map);
      case "flatMap" -> with(function(SparkModel::literalOnly), SparkNode::flatMap);
      case "collect" -> with(rule(SparkRules.literal()), SparkNode::collect);
      case "collectLeaves" -> plain(SparkNode::collectLeaves);
      case "collectFirst" -> with(rule(SparkRules.negativeLiteral()), SparkNode::collectFirst);
      case "find" -> with(function(SparkModel::isNegative), SparkNode::find);
      case "exists" -> with(function(SparkModel::isNegative), SparkNode::exists);
      case "fastEquals" -> given(this::copy, SparkNode::fastEquals);
      case "treeString" -> plain(tree -> tree.treeString());
      case "numberedTreeString" -> plain(SparkNode::numberedTreeString);
      case "apply" -> given(this::lastNumber, SparkNode::apply);
      case "toJSON" -> plain(SparkNode::toJSON);
      case "prettyJson" -> plain(SparkNode::prettyJson);
      default -> nodeOperation(name).perNode();
    };
  }

  private Operation<SparkNode, ?> nodeOperation(String name) {
    return switch (name) {
      case "children" -> plain(SparkNode::children);
      case "withNewChildren" -> given(node -> seq(otherChildren(node)), SparkNode::withNewChildren);
      case "mapChildren" -> with(function(SparkModel::bump), SparkNode::mapChildren);
      case "containsChild" ->
          given(this::lastChildOrSelf, (node, last) -> node.containsChild().contains(last));
      case "makeCopy" -> given(SparkModel::elements, SparkNode::makeCopy);
      case "nodeName" -> plain(SparkNode::nodeName);
      case "productArity" -> plain(SparkNode::productArity);
      case "productElement" -> plain(node -> node.productElement(0));
      case "productElementName" -> plain(node -> node.productElementName(0));
      case "productIterator" -> plain(node -> count(node.productIterator()));
      case "mapProductIterator" -> {
        ClassTag<Object> tag = ClassTag.AnyRef();
        yield with(
            SparkModel.<Object, Object>function(element -> element instanceof String),
            (node, f) -> node.mapProductIterator(f, tag));
      }
      case "simpleString" -> plain(node -> node.simpleString(MAX_FIELDS));
      case "verboseString" -> plain(node -> node.verboseString(MAX_FIELDS));
      case "verboseStringWithSuffix" -> plain(node -> node.verboseStringWithSuffix(MAX_FIELDS));
      default -> throw new IllegalArgumentException("Spark has no " + name);
    };
  }

  private static <R> Function<Disguise, PartialFunction<SparkNode, R>> rule(
      PartialFunction<SparkNode, R> rule) {
    return as -> SparkRules.disguise(rule, as.pick(0, 1, 2, 3));
  }

  @SuppressWarnings("UnnecessaryMethodReference") // Each is a class of its own.
  private static <T, R> Function<Disguise, Function1<T, R>> function(Function1<T, R> f) {
    return as -> as.pick(f, f::apply, f::apply, f::apply);
  }

  private BoxedUnit addToSum(SparkNode node) {
    if (node instanceof Lit lit) {
      sum.add(lit.value());
    }
    return BoxedUnit.UNIT;
  }

  private static SparkNode bump(SparkNode node) {
    return node instanceof Lit lit && lit.value() % 10 == 0 ? new Lit(lit.value() + 1) : node;
  }

  private static Object isNegative(SparkNode node) {
    return node instanceof Lit lit && lit.value() < 0;
  }

  private static IterableOnce<SparkNode> literalOnly(SparkNode node) {
    return node instanceof Lit ? Option.apply(node) : Option.empty();
  }

  private static Seq<SparkNode> seq(List<SparkNode> nodes) {
    return CollectionConverters.asScala(nodes).toIndexedSeq();
  }

  private static Object[] elements(SparkNode node) {
    return CollectionConverters.asJava(node.productIterator().toList()).toArray();
  }

  private static int count(Iterator<?> elements) {
    return elements.count(element -> element != null);
  }
}
