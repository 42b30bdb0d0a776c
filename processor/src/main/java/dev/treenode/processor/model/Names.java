package dev.treenode.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.List;

/**
 * The names of the runtime's types and of generated ones. The processor never loads the runtime.
 */
public final class Names {
  public static final ClassName TREE_NODE = api("TreeNode");
  public static final ClassName TREE_NODE_CLASS = api("TreeNodeClass");
  public static final ClassName NOT_CHILD = api("NotChild");
  public static final ClassName LOWERING = api("Lowering");
  public static final ClassName REBUILD = api("Rebuild");
  public static final ClassName ACCESSOR = api("Accessor");
  public static final ClassName CONVERT = api("Convert");
  public static final ClassName METADATA = api("Metadata");
  public static final List<ClassName> DATA_MARKS = List.of(NOT_CHILD, METADATA);
  public static final ClassName AUTO_VALUE = ClassName.get("com.google.auto.value", "AutoValue");
  public static final ClassName IMMUTABLES_VALUE =
      ClassName.get("org.immutables.value", "Value", "Immutable");
  public static final ClassName IMMUTABLES_DEFAULT = IMMUTABLES_VALUE.peerClass("Default");
  public static final ClassName META = api("Meta");
  public static final ClassName GENERATED = spi("Generated");
  public static final ClassName TREE_VIEW = api("TreeView");
  public static final ClassName TREE_FAMILY = api("TreeFamily");
  public static final ClassName FAMILY = spi("Family");
  public static final ClassName PRODUCT = spi("Product");
  public static final ClassName NODE_TYPE = spi("NodeType");
  public static final ClassName SELF_DESCRIBING = spi("SelfDescribing");
  public static final ClassName PASS = spi("Pass");
  public static final ClassName SELECTION = spi("Selection");
  public static final ClassName FOLDER_RUN = visit("FolderRun");
  public static final ClassName LISTS = spi("Lists");
  public static final ClassName HASHER = spi("Hasher");
  public static final ClassName HOOKS = visit("Hooks");
  public static final ClassName COMPARISON = spi("Comparison");
  public static final ClassName SORTS = spi("Sorts");
  public static final ClassName OBJECT = ClassName.get("java.lang", "Object");
  public static final TypeName ANY = WildcardTypeName.subtypeOf(OBJECT);

  private Names() {}

  private static ClassName api(String name) {
    return ClassName.get("dev.treenode", name);
  }

  public static ClassName spi(String name) {
    return ClassName.get("dev.treenode.spi", name);
  }

  public static ClassName visit(String name) {
    return ClassName.get("dev.treenode.visit", name);
  }

  public static String joined(ClassName type) {
    return String.join("", type.simpleNames());
  }

  /** Returns a top-level neighbour of a type, such as {@code ExprVisitor}. */
  static ClassName beside(ClassName type, String suffix) {
    return ClassName.get(type.packageName(), joined(type) + suffix);
  }

  /** Returns the four types that {@code visitors = false} turns off. */
  public static List<ClassName> visitors(ClassName root) {
    return List.of(
        VisitorKind.PLAIN.nameFor(root),
        VisitorKind.WITH_CONTEXT.nameFor(root),
        hooks(root, false),
        hooks(root, true));
  }

  public static ClassName hooks(ClassName root, boolean rewrites) {
    return beside(root, rewrites ? "Rewriter" : "Scanner");
  }

  public static ClassName folder(ClassName root) {
    return beside(root, "Folder");
  }

  public static ClassName slots(ClassName root) {
    return beside(root, "Slots");
  }

  public static ClassName loweringBase(ClassName lowering) {
    return beside(lowering, "Base");
  }

  public static ClassName trees(ClassName root) {
    return beside(root, "Trees");
  }

  public static ClassName raw(TypeName type) {
    return type instanceof ParameterizedTypeName generic ? generic.rawType() : (ClassName) type;
  }

  public static ClassName ops(ClassName type) {
    return beside(type, "Ops");
  }

  /**
   * Returns the package-private class that holds what the {@code Ops} interface should not show.
   */
  public static ClassName support(ClassName type) {
    return ClassName.get(type.packageName(), "TreeNode_" + joined(type));
  }

  /** Returns the interface that has a sort's rewrites, if its {@code Ops} cannot. */
  public static ClassName rewrites(ClassName sort) {
    return ClassName.get(sort.packageName(), support(sort).simpleName() + "_Rewrites");
  }

  public static String copyMethod(String component) {
    return "with" + capitalized(component);
  }

  /** The same in every locale, unlike {@code String.toUpperCase}. */
  public static String capitalized(String name) {
    int first = name.codePointAt(0);
    return Character.toString(Character.toUpperCase(first))
        + name.substring(Character.charCount(first));
  }

  public static String uncapitalized(String name) {
    int first = name.codePointAt(0);
    return Character.toString(Character.toLowerCase(first))
        + name.substring(Character.charCount(first));
  }

  public static TypeName parameterized(ClassName type, List<? extends TypeName> arguments) {
    return arguments.isEmpty()
        ? type
        : ParameterizedTypeName.get(type, arguments.toArray(new TypeName[0]));
  }
}
