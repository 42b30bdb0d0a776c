package dev.treenode.processor;

import java.util.Arrays;
import java.util.Locale;
import javax.lang.model.element.Element;

/** Every error that the processor reports. A tag never changes; docs/errors.md lists them. */
enum Message {
  NOT_A_RECORD(
      "not-a-record",
      "%s cannot be a tree node, as it is not a record, an enum or an interface. Make it a record."),
  MISSING_OPS(
      "missing-ops",
      "%s is annotated with @TreeNodeClass, so it must list %s among its supertypes. Add it to the %s clause."),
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
      "%s is below two annotated sorts, %s and %s, whose rewrites return different types. Remove @TreeNodeClass and the Ops supertype from one of them."),
  NAME_SHARED("name-clash", "%s and %s would both generate %s. Rename one of them."),
  NAME_TAKEN(
      "name-clash",
      "%s would generate %s, which already exists. Rename one of them; if it is your own visitor, scanner or rewriter, use @TreeNodeClass(visitors = false)."),
  UNSUPPORTED_CHILD(
      "unsupported-child",
      "%s reaches the node type %s through %s, where children cannot be found or replaced. Use a List, Optional, array, Map value, Map.Entry or record, or mark it @NotChild."),
  RECURSIVE_HELPER(
      "recursive-helper",
      "%s holds nodes in %s, which contains itself, so its depth has no bound. Make that type a node with @TreeNodeClass, use a List, or mark it @NotChild."),
  OVERRIDES(
      "overrides",
      "%s would override TreeNode.%s, which must agree with the generated code. Rename it."),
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

  String tag() {
    return tag;
  }

  /**
   * Returns this error at an element. Names are repeated in the text, as Eclipse may show no line.
   */
  Problem at(Element element, Object... arguments) {
    Object[] texts =
        Arrays.stream(arguments)
            .map(
                argument ->
                    argument instanceof Element named ? Declarations.describe(named) : argument)
            .toArray();
    return new Problem(
        this, element, "[treenode:" + tag + "] " + String.format(Locale.ROOT, template, texts));
  }
}
