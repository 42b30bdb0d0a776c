package dev.treenode.processor.diagnostics;

import java.util.Arrays;
import java.util.Locale;
import javax.lang.model.element.Element;

/** Every error that the processor reports. A tag never changes; docs/errors.md lists them. */
public enum Message {
  NOT_A_RECORD(
      "not-a-record",
      "%s cannot be a tree node, as it is an annotation. Make it a record, a class or an interface."),
  MISSING_OPS(
      "missing-ops",
      "%s is annotated with @TreeNodeClass, so it must list %s among its supertypes. Add it to the %s clause."),
  OPEN_ROOT(
      "missing-ops",
      "%s is not sealed, so its node classes are not known. Seal it, or list them in @TreeNodeClass(cases = ...). For a family that others can extend, add %s to the %s clause, and annotate each node."),
  RAW_OPS("raw-ops", "%s is generic, so its Ops interface needs type arguments. Write %s."),
  INACCESSIBLE(
      "inaccessible",
      "%s is not visible to the code generated in %s. Make it and the types around it package-private, or public if it is in another package."),
  TWO_FAMILIES(
      "two-families",
      "%s belongs to two families, %s and %s. Remove one, or give both a common root."),
  OUTSIDE_FAMILY(
      "outside-family",
      "%s is a TreeNode of %s, but not a subtype of it. Make it one, or remove that TreeNode supertype."),
  SHARED_BASE(
      "shared-base",
      "%s is a TreeNode of its parameter %s, so it is a base for families, and belongs to none. Move @TreeNodeClass to each family's root."),
  NO_ROOT(
      "no-root",
      "%1$s holds %2$s, which its record implements but which is not a tree node, so children would be missed. Let %2$s extend TreeNode<%2$s>, or mark the component @NotChild."),
  TWO_SORTS(
      "two-sorts",
      "%s is below two annotated sorts, %s and %s, whose rewrites return different types. Seal the family down to it, or remove @TreeNodeClass and the Ops supertype from one sort."),
  NAME_SHARED("name-clash", "%s and %s would both generate %s. Rename one of them."),
  NAME_TAKEN("name-clash", "%s would generate %s, which already exists. Rename one of them."),
  NAME_CASE(
      "name-clash",
      "%s generates %s, which differs only by case from %s. On macOS and Windows one file would replace the other. Rename one of the two types."),
  UNSUPPORTED_CHILD(
      "unsupported-child",
      "%s reaches %s through %s, where children cannot be found or replaced. Give the family an adapter with unwrap and wrap for it, use a supported container, or mark the component @NotChild."),
  UNSUPPORTED_VARIABLE(
      "unsupported-child",
      "%s reaches %s through %s, which may stand for any type that fits it. Declare the type itself, or mark the component @NotChild."),
  UNSUPPORTED_SUBTYPE(
      "unsupported-child",
      "%1$s reaches %2$s through %4$s, a subtype of %3$s that nothing would open. Seal %3$s, make it a node type, or mark the component @NotChild."),
  UNSEARCHED_SUBTYPE(
      "unsupported-child",
      "%1$s reaches %2$s through %4$s, a subtype of %3$s that nothing would open. Add its package to the packages of this family, give the family an adapter with unwrap and wrap for %3$s, or mark the component @NotChild."),
  UNSUPPORTED_SUBCLASS(
      "unsupported-child",
      "%1$s reaches %2$s through %4$s, a subclass of %3$s that nothing would open. Make %3$s abstract, make it a node type, or mark the component @NotChild."),
  UNSUPPORTED_ARGUMENT(
      "unsupported-child",
      "%s reaches %s through a type argument, but %3$s is data whatever its argument is. Bound the node's type parameter by a node type, or mark %3$s @NotChild."),
  UNSUPPORTED_ACCESSOR(
      "unsupported-child",
      "%s holds nodes, but is read by %s(), whose type hides them. Give both one type, or mark the component @NotChild."),
  RAW_CONTAINER(
      "unsupported-child",
      "%s is a raw %s, so it may hold nodes. Give it an @Accessor whose type says what it holds, or mark the component @NotChild."),
  CAPTURED(
      "unsupported-child",
      "%1$s has no accessor for nodes, but %2$s takes one, which a subclass that cannot be seen may keep. Give it a @Rebuild method whose parameters name all its components, or list it in except."),
  PRIVATE_MARK(
      "private-mark",
      "%1$s is compiled in another project, and only its private field is marked @%2$s, where Gradle would not notice a change. Mark %3$s() too."),
  UNLISTED_FAMILY(
      "unsupported-child",
      "%1$s holds %2$s, whose family %3$s adopts. Add %3$s.class to the adapters of this family, or mark the component @NotChild."),
  NO_REBUILD(
      "no-rebuild",
      "%s cannot be rebuilt, as %s. In the type or in an adapter, put @Rebuild on one constructor or static factory whose parameters name its components.%s"),
  NO_READER(
      "no-rebuild",
      "%s cannot be rebuilt, as %s. Put @Rebuild on a method whose parameters are named like the getters or, in an adapter, put @Accessor on a static method of that name which reads the component.%s"),
  MISMATCH(
      "no-rebuild",
      "%s cannot be rebuilt, as %s. Give both one type or, in an adapter, put @Convert on one static method from the getter's type to the parameter's.%s"),
  REBUILD_TARGET(
      "no-rebuild",
      "%s is marked @Rebuild, but returns no one type that it could be for. Name that type, as in @Rebuild(And.class)."),
  UNLISTED_FACTORY(
      "no-rebuild",
      "%1$s is marked @Rebuild, but no rebuild of %2$s would call it. Move it into %2$s, or add %3$s.class to the adapters of this family."),
  LOST_IN_SUBCLASS(
      "lost-field",
      "%1$s stands for its subclass %2$s, whose field %3$s is no component, and so would be missed and lost. Seal %1$s, add an accessor and a parameter for the field or, if it follows from the others, name it in @Rebuild(derived = ...)."),
  LOST_FIELD(
      "lost-field",
      "%s cannot be rebuilt without losing %s. Add a parameter for it or, if it follows from the others, name it in the derived of @Rebuild or @TreeNodeClass. Parent pointers and cycles are not supported.%s"),
  MUTABLE(
      "mutable",
      "%s is mutable, as %s can be set. Mutable trees, parent pointers and cycles are not supported: make the field final or, if it never changes, name it in @TreeNodeClass(effectivelyFinal = ...).%s"),
  ADAPTER(
      "adapter",
      "%s is not in exactly one adapter pair. For a container C and a supported form F, write static F unwrap(C), and static C wrap(F) or static C wrap(C old, F)."),
  ADAPTER_THROWS(
      "adapter",
      "%s throws the checked %s, which no traversal declares. Catch it, and throw an unchecked one."),
  ADAPTER_FORM(
      "adapter", "%s is marked @%s, so it must be static, take one parameter and return a value."),
  ADAPTER_OF_NODE(
      "adapter",
      "%s unwraps %s, which is a node, so it would never be called. To say how a component is read, put @Accessor on a static method that has its name and takes the node."),
  CASE_OUTSIDE(
      "bad-option",
      "%s lists %s among its cases, which is not a subtype of %s. Remove it, or correct the root."),
  NO_PACKAGE(
      "bad-option",
      "%s lists %s among its packages, which has no types. Correct the name, or add its jar to the class path."),
  OF_A_NODE(
      "bad-option",
      "%1$s has of = %2$s, but is a subtype of it, or %2$s is a tree node already. Put the annotation on a type that stands apart, or remove of."),
  NO_CASES(
      "bad-option",
      "%1$s has of = %2$s, which is not sealed, and has no node class in its package. Name their packages in packages, or list them in cases."),
  RECURSIVE_HELPER(
      "recursive-helper",
      "%s holds nodes in %s, which contains itself, so its depth has no bound. Make that type a node with @TreeNodeClass, or use a List. Parent pointers and cycles are not supported: mark one @NotChild."),
  OVERRIDES(
      "overrides",
      "%s would override TreeNode.%s, which must agree with the generated code. Rename it, or drop the Ops supertype and use %s.of(node)."),
  OWN_CHILDREN(
      "overrides",
      "%s would override TreeNode.%s, which is generated from the components. Delete it or, to keep it, drop the Ops supertype and use %s.of(node)."),
  SIDE_CHILDREN(
      "overrides",
      "%1$s inherits the abstract %2$s beside TreeNode.children, and Java lets neither implement the other. Delete that declaration and let %4$s extend TreeView<%5$s>, which has it. Or annotate %1$s and add %3$s, which joins the two if %4$s is not sealed."),
  TAKES_OVER(
      "overrides",
      "Some calls meant for %s would go to TreeNode.%s(%s). Rename it, or drop the Ops supertype and use %s.of(node)."),
  COPY_CLASH("copy-clash", "The copy method %s for %s clashes with %s. Rename one of them."),
  COPY_SEALED(
      "copy-clash",
      "The generated copy method of %1$s cannot implement %2$s, as no generated interface may extend %3$s. Move the declaration to a visible interface that is not sealed, or write the method in %1$s."),
  TWO_METAS(
      "two-metas",
      "%s is a second Meta component, and a node has one origin. Remove one, and keep its contents in a tag."),
  NO_TWIN(
      "no-twin", "%s has no twin to be lowered to, as %s. Write %s in %s, or make the two match."),
  LOWERING_BASE(
      "lowering",
      "%s is annotated with @Lowering, so it must be a class that extends %s, which is generated."),
  LOWERING_FAMILY(
      "lowering",
      "The @Lowering of %s has %s = %s, which has no generated Trees class. Name the root of a sealed family, which has @TreeNodeClass."),
  LOWERING_FOLDER(
      "lowering",
      "%s needs the folder %s, which is not generated. Remove visitors = false from that family, or rename your own type of that name."),
  UNRESOLVED(
      "unresolved",
      "%s uses %s, which cannot be found, so it may hide children. Import or generate that type, or add it to the class path."),
  CANNOT_WRITE(
      "cannot-write",
      "The code for %s could not be written: %s. Check the output directory, and delete what an earlier build generated."),
  INTERNAL(
      "internal", "Generating code for %s failed: %s. Please report this with the type's source.");

  private final String tag;
  private final String template;

  Message(String tag, String template) {
    this.tag = tag;
    this.template = template;
  }

  public String tag() {
    return tag;
  }

  /** Returns how to follow the advice for a class that cannot be edited, if that differs. */
  public String adviceForJar() {
    if (this == INACCESSIBLE) {
      return " For a type in a jar, put the annotated type in its package, or list the nodes that use it in except.";
    }
    return template.contains("@NotChild") && this != PRIVATE_MARK
        ? " For a class in a jar, @NotChild goes on an @Accessor, or on a parameter of a @Rebuild method."
        : "";
  }

  /**
   * Returns this error at an element. Names are repeated in the text, as Eclipse may show no line.
   */
  public Problem at(Element element, Object... arguments) {
    Object[] texts =
        Arrays.stream(arguments)
            .map(argument -> argument instanceof Element named ? Spelling.of(named) : argument)
            .toArray();
    String text = "[treenode:" + tag + "] " + String.format(Locale.ROOT, template, texts);
    return new Problem(this, element, text, null, text);
  }
}
