package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Obstacle;
import dev.treenode.processor.diagnostics.Problem;
import dev.treenode.processor.diagnostics.Refusal;
import dev.treenode.processor.diagnostics.Spelling;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Product;
import dev.treenode.processor.model.Shape;
import dev.treenode.processor.model.Unit;
import dev.treenode.processor.read.Way.Part;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Generics;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.Nameable;
import dev.treenode.processor.types.Parameters;
import dev.treenode.processor.types.State;
import dev.treenode.processor.types.TypeRef;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads the nodes and helpers of one family that generate into one package. */
final class ProductReader {
  private final Hierarchy hierarchy;
  private final FamilyFinder families;
  private final TypeElement root;
  private final Options options;
  private final Reach reach;
  private final Nameable nameable;
  private final RebuildReader rebuilds;
  private final ProductChecks checks;
  private final LeafChecks leaves;
  private final ShapeReader shapes;
  private final DataRecordReader dataRecords;
  private final Map<TypeElement, Way> opened = new HashMap<>();

  ProductReader(
      Hierarchy hierarchy,
      FamilyFinder families,
      TypeElement root,
      TypeElement unit,
      String packageName) {
    this.hierarchy = hierarchy;
    this.families = families;
    this.root = root;
    options = families.options(unit);
    reach = families.reach(unit, root);
    nameable = new Nameable(packageName);
    rebuilds = new RebuildReader(hierarchy, options, reach, nameable);
    checks = new ProductChecks(hierarchy, reach, options);
    leaves = new LeafChecks(hierarchy, reach, options, root);
    SlotReader slots = new SlotReader(hierarchy, families, root, nameable);
    shapes = new ShapeReader(hierarchy, reach, options, slots, nameable, this::helper);
    dataRecords = new DataRecordReader(hierarchy, reach, slots, nameable);
  }

  /** Whether the bounds of a type's parameters can be repeated on its {@code Ops}. */
  boolean checkBounds(TypeElement type, List<Problem> problems) {
    try {
      nameable.require(
          Declared.self(type).arguments().stream()
              .flatMap(variable -> variable.parts().stream())
              .flatMap(TypeRef::mentioned));
      return true;
    } catch (Refusal refusal) {
      problems.add(refusal.at(type));
      return false;
    }
  }

  /** Reads a node. One with a refused component comes back without components. */
  Product read(TypeElement node, List<Problem> problems) {
    ClassName name = ClassName.get(node);
    if (node.getKind() == ElementKind.ENUM) {
      return Product.opaque(name);
    }
    try {
      checks.requireMarksApply(Declared.self(node));
      leaves.requireNoneCaptured(node);
      Way way = rebuilds.read(node);
      if (hasGeneratedBuilder(node, way) && leaves.mayBeOpaque(node)) {
        return new Product(name, extent(node), null, true, List.of());
      }
      checks.requireSubclassesKept(Declared.self(node), way, true);
      List<Product.Component> components = new ArrayList<>();
      for (Part part : way.parts()) {
        try {
          if (hierarchy.isAnnotated(node) && !families.isPlain(root)) {
            // Its copy method spells out the whole type.
            nameable.require(typeOf(part, Declared.self(node)).mentioned());
          }
          components.add(component(Declared.self(node), part));
        } catch (Refusal refusal) {
          problems.add(refusal.at(Declarations.placeOf(node, part.name())));
        }
      }
      return components.size() < way.parts().size()
          ? Product.opaque(name)
          : product(node, way, components, true);
    } catch (Refusal refusal) {
      problems.add(refusal.at(node));
      return Product.opaque(name);
    } catch (Obstacle obstacle) {
      if (leaves.mayBeOpaque(node)) {
        return new Product(name, extent(node), null, true, List.of());
      }
      problems.add(
          awaited(node).orElseGet(() -> obstacle.at(node, node, node, leaves.advice(node))));
      return Product.opaque(name);
    }
  }

  /** A leaf does not wait for such a builder, so it must not use one that a past build has left. */
  private boolean hasGeneratedBuilder(TypeElement node, Way way) {
    return way.isBuilder()
        && !reach.isFromElsewhere(node)
        && BuilderReader.builderOf(Objects.requireNonNull(way.executable()))
            instanceof Declared builder
        && !Declarations.topLevel(builder.element()).equals(Declarations.topLevel(node));
  }

  /** An obstacle may be no more than a type that another processor has yet to generate. */
  private Optional<Problem> awaited(TypeElement node) {
    return Stream.concat(
            options.rebuilding(node, hierarchy).stream(), hierarchy.builders(node).stream())
        .flatMap(
            each ->
                Stream.concat(
                    each.getParameters().stream().map(Element::asType),
                    each.getKind() == ElementKind.METHOD
                        ? Stream.of(each.getReturnType())
                        : Stream.empty()))
        .flatMap(type -> TypeRef.of(type).mentioned())
        .filter(TypeRef.Unresolved.class::isInstance)
        .findFirst()
        .map(missing -> Message.UNRESOLVED.at(node, node, missing));
  }

  private Product helper(Declared type) throws Obstacle, Refusal {
    // Data that is opened only for its metadata is never rebuilt, and has no child to miss.
    boolean holdsNodes = reach.find(type).isPresent();
    if (holdsNodes) {
      checks.requireMarksApply(type);
    }
    Way way = rebuilds.read(type.element());
    List<Product.Component> components = new ArrayList<>();
    for (Part part : way.parts()) {
      components.add(component(type, part));
    }
    Product product = product(type.element(), way, components, false);
    if (holdsNodes) {
      checks.requireSubclassesKept(type, way, !product.isLeaf());
    }
    return product;
  }

  private TypeRef typeOf(Part part, Declared owner) {
    return hierarchy.state().typeOf(part.reader(), owner);
  }

  private Product.Component component(Declared owner, Part part) throws Refusal {
    TypeElement element = owner.element();
    TypeRef declared = typeOf(part, Declared.self(element));
    nameable.requireErasure(declared);
    TypeRef type = typeOf(part, owner);
    boolean isMeta =
        declared.erased().equals(Names.META)
            || part.has(Names.METADATA)
            || options.isMetadata(type, hierarchy);
    Shape shape =
        isMeta
            ? shapes.metadata(type)
            : part.has(Names.NOT_CHILD)
                ? shapes.data(type)
                : shapes.read(Spelling.of(element) + "." + part.name(), type);
    if (shape instanceof Shape.Data && !isMeta && !part.has(Names.NOT_CHILD)) {
      checks.requireNoNodes(owner, part);
      leaves.requireNotRaw(element, part.name(), type);
    }
    boolean isNameable = nameable.testWhole(declared);
    boolean isAdapted = Declarations.isStatic(part.reader());
    boolean isOwn =
        !isAdapted
            && Declarations.ownerOf(part.reader()).equals(element)
            && State.ownVariables(part.reader()).isEmpty();
    String variable = Nameable.identifier(part.name());
    TypeName cast = declared.erased();
    if (isNameable && element.getTypeParameters().isEmpty()) {
      cast = isOwn ? TypeName.get(State.declaredType(part.reader())) : declared.typeName();
    }
    return new Product.Component(
        part.name(),
        part.reader().getSimpleName()
            + (part.reader().getKind() == ElementKind.FIELD || isAdapted ? "" : "()"),
        isAdapted ? ClassName.get(Declarations.ownerOf(part.reader())) : null,
        isOwn && isNameable
            ? Parameters.of(part.reader(), variable, nameable)
            : ParameterSpec.builder(isNameable ? declared.typeName() : declared.erased(), variable)
                .build(),
        part.reader().getKind() == ElementKind.RECORD_COMPONENT
            && Parameters.isVarargs((RecordComponentElement) part.reader()),
        isNameable,
        declared.erased(),
        cast,
        isMeta,
        shape);
  }

  private Product product(
      TypeElement type, Way way, List<Product.Component> components, boolean isNode)
      throws Obstacle {
    Product.Argument[] arguments = new Product.Argument[components.size()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[way.parts().get(i).position()] = argument(type, way, i);
    }
    ExecutableElement executable = way.executable();
    CodeBlock factory = null;
    TypeName wider = null;
    TypeName rawBuilder = null;
    if (executable != null && way.isBuilder()) {
      TypeRef builder = BuilderReader.builderOf(executable);
      rawBuilder = builder.parts().isEmpty() ? null : builder.erased();
      factory =
          executable.getKind() == ElementKind.METHOD
              ? CodeBlock.of("$L()", nameOf(executable))
              : CodeBlock.of("new $T()", ClassName.get(Declarations.ownerOf(executable)));
    } else if (executable != null && executable.getKind() == ElementKind.METHOD) {
      factory = nameOf(executable);
      wider = widerResult(type, executable, isNode);
    }
    opened.put(type, way);
    return new Product(
        ClassName.get(type),
        extent(type),
        new Product.Builder(
            factory,
            wider,
            List.of(arguments),
            executable == null,
            way.isBuilder(),
            rawBuilder,
            rebuilds.omissions(type, way)),
        false,
        components);
  }

  private Product.Argument argument(TypeElement type, Way way, int index) {
    Part part = way.parts().get(index);
    ExecutableElement converter = part.converter();
    return new Product.Argument(
        index,
        Casts.of(part, typeOf(part, Declared.self(type)), nameable),
        converter == null ? null : nameOf(converter),
        way.isBuilder()
            ? Objects.requireNonNull(part.parameter().getEnclosingElement())
                .getSimpleName()
                .toString()
            : null);
  }

  private static CodeBlock nameOf(ExecutableElement method) {
    return CodeBlock.of(
        "$T.$N", ClassName.get(Declarations.ownerOf(method)), method.getSimpleName().toString());
  }

  /** Returns the records with arrays in the data that has been read so far. */
  List<Unit.DataRecord> dataRecords() {
    return dataRecords.read(shapes.dataTypes());
  }

  /** Returns the nodes and helpers that have been read so far. */
  Map<TypeElement, Way> opened() {
    return opened;
  }

  private @Nullable TypeName widerResult(
      TypeElement type, ExecutableElement factory, boolean isNode) throws Obstacle {
    TypeRef returned = TypeRef.of(factory.getReturnType());
    // A class that another processor has yet to generate can only be an implementation.
    if (hierarchy.isAssignable(returned, Declared.self(type))
        || (returned instanceof TypeRef.Unresolved && Declarations.isAbstractType(type))) {
      return null;
    } else if (isNode
        && returned instanceof Declared declared
        && hierarchy.isSubtype(type, declared.element())
        && hierarchy.isSubtype(declared.element(), root)) {
      return Generics.wildcarded(declared.element());
    }
    throw new Obstacle(
            Message.NO_REBUILD,
            Spelling.of(factory)
                + " returns "
                + (isNode
                    ? "neither it nor a node type above it"
                    : "another type, which only a node's factory may"))
        .in(factory);
  }

  private static Product.Extent extent(TypeElement type) {
    if (Declarations.isAbstractType(type)) {
      return Product.Extent.SUBCLASSES;
    }
    return Declarations.isRecord(type) || type.getModifiers().contains(Modifier.FINAL)
        ? Product.Extent.FINAL
        : Product.Extent.EXACT;
  }
}
