package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.List;

/**
 * The names of the runtime's types and of generated ones. The processor never loads the runtime.
 */
final class Names {
  static final ClassName TREE_NODE = api("TreeNode");
  static final ClassName TREE_NODE_CLASS = api("TreeNodeClass");
  static final ClassName NOT_CHILD = api("NotChild");
  static final ClassName LOWERING = api("Lowering");
  static final ClassName REBUILD = api("Rebuild");
  static final ClassName METADATA = api("Metadata");
  static final List<ClassName> DATA_MARKS = List.of(NOT_CHILD, METADATA);
  static final ClassName AUTO_VALUE = ClassName.get("com.google.auto.value", "AutoValue");
  static final ClassName IMMUTABLES_VALUE =
      ClassName.get("org.immutables.value", "Value", "Immutable");
  static final ClassName IMMUTABLES_DEFAULT = IMMUTABLES_VALUE.peerClass("Default");
  static final ClassName META = api("Meta");
  static final ClassName GENERATED = spi("Generated");
  static final ClassName TREE_VIEW = api("TreeView");
  static final ClassName TREE_FAMILY = api("TreeFamily");
  static final ClassName FAMILY = spi("Family");
  static final ClassName PRODUCT = spi("Product");
  static final ClassName NODE_TYPE = spi("NodeType");
  static final ClassName SELF_DESCRIBING = spi("SelfDescribing");
  static final ClassName PASS = spi("Pass");
  static final ClassName SELECTION = spi("Selection");
  static final ClassName FOLDER_RUN = spi("FolderRun");
  static final ClassName LISTS = spi("Lists");
  static final ClassName HASHER = spi("Hasher");
  static final ClassName HOOKS = spi("Hooks");
  static final ClassName COMPARISON = spi("Comparison");
  static final ClassName SORTS = spi("Sorts");
  static final ClassName OBJECT = ClassName.get("java.lang", "Object");
  static final TypeName ANY = WildcardTypeName.subtypeOf(OBJECT);

  private Names() {}

  private static ClassName api(String name) {
    return ClassName.get("dev.treenode", name);
  }

  static ClassName spi(String name) {
    return ClassName.get("dev.treenode.spi", name);
  }

  static String joined(ClassName type) {
    return String.join("", type.simpleNames());
  }

  /** Returns a top-level neighbour of a type, such as {@code ExprVisitor}. */
  static ClassName beside(ClassName type, String suffix) {
    return ClassName.get(type.packageName(), joined(type) + suffix);
  }

  /** Returns the four types that {@code visitors = false} turns off. */
  static List<ClassName> visitors(ClassName root) {
    return List.of(
        VisitorKind.PLAIN.nameFor(root),
        VisitorKind.WITH_CONTEXT.nameFor(root),
        hooks(root, false),
        hooks(root, true));
  }

  static ClassName hooks(ClassName root, boolean rewrites) {
    return beside(root, rewrites ? "Rewriter" : "Scanner");
  }

  static ClassName folder(ClassName root) {
    return beside(root, "Folder");
  }

  static ClassName slots(ClassName root) {
    return beside(root, "Slots");
  }

  static ClassName loweringBase(ClassName lowering) {
    return beside(lowering, "Base");
  }

  static ClassName trees(ClassName root) {
    return beside(root, "Trees");
  }

  static ClassName raw(TypeName type) {
    return type instanceof ParameterizedTypeName generic ? generic.rawType() : (ClassName) type;
  }

  static ClassName ops(ClassName type) {
    return beside(type, "Ops");
  }

  /**
   * Returns the package-private class that holds what the {@code Ops} interface should not show.
   */
  static ClassName support(ClassName type) {
    return ClassName.get(type.packageName(), "TreeNode_" + joined(type));
  }

  /** Returns the interface that has a sort's rewrites, if its {@code Ops} cannot. */
  static ClassName rewrites(ClassName sort) {
    return ClassName.get(sort.packageName(), support(sort).simpleName() + "_Rewrites");
  }

  static String copyMethod(String component) {
    return "with" + capitalized(component);
  }

  /** The same in every locale, unlike {@code String.toUpperCase}. */
  static String capitalized(String name) {
    int first = name.codePointAt(0);
    return Character.toString(Character.toUpperCase(first))
        + name.substring(Character.charCount(first));
  }

  static TypeName parameterized(ClassName type, List<? extends TypeName> arguments) {
    return arguments.isEmpty()
        ? type
        : ParameterizedTypeName.get(type, arguments.toArray(new TypeName[0]));
  }
}
