package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Problem;
import dev.treenode.processor.diagnostics.Spelling;
import dev.treenode.processor.model.Case;
import dev.treenode.processor.model.FolderMethods;
import dev.treenode.processor.model.Lowering;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Unit;
import dev.treenode.processor.types.Compilers;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.Hierarchy;
import dev.treenode.processor.types.TypeRef.Declared;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Reads a class that is marked {@code @Lowering}, and reports each record that it leaves out. */
public final class LoweringReader {
  private final UnitReader units;
  private final Elements elements;

  public LoweringReader(UnitReader units, Elements elements) {
    this.units = units;
    this.elements = elements;
  }

  /** Returns the lowering, or null after an error that leaves nothing to generate. */
  public @Nullable Lowering read(TypeElement type, List<Problem> problems) {
    ClassName name = ClassName.get(type);
    if (!extendsBase(type)) {
      problems.add(Message.LOWERING_BASE.at(type, type, Names.loweringBase(name).simpleName()));
    }
    Unit from = family(type, "from", problems);
    Unit to = family(type, "to", problems);
    if (from == null || to == null) {
      return null;
    } else if (from.visitors() == null || !from.visitors().hasFolder()) {
      problems.add(
          Message.LOWERING_FOLDER.at(type, type, Names.folder(from.type()).canonicalName()));
      return null;
    }
    return new Methods(type, from, to).read(problems);
  }

  /** Decides which methods the base of one class gets, from those that the class has. */
  private final class Methods {
    private final TypeElement type;
    private final Map<String, List<ExecutableElement>> written;
    private final TwinFinder finder;
    private final Lowering lowering;
    private final FolderMethods folder;
    private final TargetTypes targetTypes;

    Methods(TypeElement type, Unit from, Unit to) {
      this.type = type;
      written =
          new Hierarchy()
              .ancestors(type).stream()
                  .map(Declared::element)
                  .filter(each -> !Declarations.has(each, Names.GENERATED))
                  .flatMap(each -> ElementFilter.methodsIn(each.getEnclosedElements()).stream())
                  .collect(Collectors.groupingBy(method -> method.getSimpleName().toString()));
      ClassName name = ClassName.get(type);
      finder =
          new TwinFinder(
              from,
              to,
              name.packageName(),
              each -> hasFold(each) || has(Lowering.lowerName(each), each),
              LoweringReader.this::element);
      Set<ClassName> visible =
          to.cases().stream()
              .flatMap(each -> each.supertypes().stream())
              .distinct()
              .filter(finder::isVisible)
              .collect(Collectors.toSet());
      lowering =
          new Lowering(
              name,
              Declarations.isPublic(type),
              from,
              to,
              new HashMap<>(),
              new HashMap<>(),
              visible);
      folder = new FolderMethods(from);
      targetTypes = new TargetTypes(lowering, finder, LoweringReader.this::element);
    }

    Lowering read(List<Problem> problems) {
      for (Case each : lowering.from().cases()) {
        Lowering.Twin twin = null;
        String reason = "";
        try {
          twin = finder.twinOf(each);
        } catch (TwinFinder.Mismatch mismatch) {
          reason = mismatch.reason;
        }
        if (twin != null && twin.further().isEmpty()) {
          lowering.twins().put(each.type(), twin);
        }
        boolean isCopied = lowering.twins().containsKey(each.type());
        if (hasFold(each) || (isCopied && !has(Lowering.lowerName(each), each))) {
          continue;
        }
        List<MethodSpec> missing = addTyped(each, twin);
        if (!missing.isEmpty() && !Declarations.isAbstract(type)) {
          problems.add(
              Message.NO_TWIN.at(
                  type,
                  Spelling.of(each.type()),
                  twin == null ? reason : further(twin),
                  missing.stream().map(this::spell).collect(Collectors.joining(" and ")),
                  type));
        }
      }
      return lowering;
    }

    /** Gives a case its typed methods where they are of use, and returns those left to write. */
    private List<MethodSpec> addTyped(Case each, Lowering.@Nullable Twin twin) {
      MethodSpec fold = folder.signature(each, lowering.result()).build();
      if (FolderMethods.takesAllChildren(each)) {
        return List.of(fold);
      }
      Lowering.Typed typed = targetTypes.of(each, twin);
      MethodSpec lower = typed.lower(each, fold);
      List<MethodSpec> suppliers =
          typed.further().keySet().stream().map(i -> typed.supplier(each, fold, i)).toList();
      List<MethodSpec> missing = suppliers.stream().filter(one -> !has(one.name(), each)).toList();
      boolean hasLower = has(lower.name(), each);
      if (!hasLower && twin == null) {
        boolean isNarrower =
            !lower.returnType().equals(fold.returnType())
                || !lower.parameters().equals(fold.parameters());
        missing = List.of(isNarrower ? lower : fold);
      }
      // What an abstract class leaves out, its subclasses write as the folder has it.
      if (missing.contains(fold)
          || (!hasLower && !missing.isEmpty() && Declarations.isAbstract(type))) {
        return missing;
      }
      lowering.typed().put(each.type(), typed);
      if (twin != null && (missing.isEmpty() || !hasLower)) {
        lowering.twins().put(each.type(), twin);
      }
      return hasLower ? List.of() : missing;
    }

    /** ECJ hides a method that names a member of a missing type, so those go unqualified. */
    private String spell(MethodSpec method) {
      return Spelling.of(method)
          .replace(Names.folder(lowering.from().type()).simpleName() + ".", "");
    }

    private boolean hasFold(Case each) {
      return written.containsKey("fold" + each.visit().suffix());
    }

    /** Returns whether the class has a method that could override one of the base's for a case. */
    private boolean has(String name, Case each) {
      return written.getOrDefault(name, List.of()).stream()
          .filter(
              method ->
                  method.getModifiers().contains(Modifier.PROTECTED)
                      || method.getModifiers().contains(Modifier.PUBLIC))
          .filter(method -> !Declarations.isStatic(method))
          .anyMatch(
              method ->
                  method.getParameters().size() == 1 + FolderMethods.slots(each.product()).size());
    }
  }

  private static String further(Lowering.Twin twin) {
    return Spelling.of(twin.target().type())
        + " has the further component"
        + (twin.further().size() == 1 ? " " : "s ")
        + twin.further().stream()
            .map(i -> twin.target().product().components().get(i).name())
            .collect(Collectors.joining(" and "));
  }

  private TypeElement element(ClassName name) {
    return elements.getTypeElement(name.canonicalName());
  }

  private static boolean extendsBase(TypeElement type) {
    return type.getKind() == ElementKind.CLASS
        && Compilers.mayBeNamed(type.getSuperclass(), Names.loweringBase(ClassName.get(type)));
  }

  private @Nullable Unit family(TypeElement type, String member, List<Problem> problems) {
    AnnotationMirror annotation = Declarations.annotation(type, Names.LOWERING).orElseThrow();
    AnnotationValue value =
        annotation.getElementValues().entrySet().stream()
            .filter(entry -> entry.getKey().getSimpleName().contentEquals(member))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse(null);
    if (value == null
        || !(value.getValue() instanceof DeclaredType declared)
        || declared.getKind() != TypeKind.DECLARED) {
      problems.add(Message.UNRESOLVED.at(type, type, "the class given as " + member));
      return null;
    }
    TypeElement root = (TypeElement) declared.asElement();
    // A family reports its own errors, but this must wait for what it waits for.
    List<Problem> found = new ArrayList<>();
    Unit unit = Declarations.has(root, Names.TREE_NODE_CLASS) ? units.read(root, found) : null;
    found.stream().filter(Problem::mayResolveLater).forEach(problems::add);
    if (!found.isEmpty()) {
      return null;
    } else if (unit == null || unit.trees() == null) {
      problems.add(Message.LOWERING_FAMILY.at(type, type, member, root));
      return null;
    }
    return unit;
  }
}
