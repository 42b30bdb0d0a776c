package dev.treenode.processor.read;

import com.palantir.javapoet.ClassName;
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
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ElementKind;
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
    Set<String> written =
        new Hierarchy()
            .ancestors(type).stream()
                .map(Declared::element)
                .filter(each -> !Declarations.has(each, Names.GENERATED))
                .flatMap(each -> ElementFilter.methodsIn(each.getEnclosedElements()).stream())
                .map(method -> method.getSimpleName().toString())
                .collect(Collectors.toSet());
    Predicate<Case> isWritten = each -> written.contains("fold" + each.visit().suffix());
    TwinFinder finder = new TwinFinder(from, to, name.packageName(), isWritten, this::element);
    Map<ClassName, Lowering.Twin> twins = new HashMap<>();
    Set<ClassName> visible =
        to.cases().stream()
            .flatMap(each -> each.supertypes().stream())
            .distinct()
            .filter(
                each ->
                    element(each) != null
                        && Declarations.isVisibleIn(name.packageName(), element(each)))
            .collect(Collectors.toSet());
    Lowering lowering = new Lowering(name, Declarations.isPublic(type), from, to, twins, visible);
    FolderMethods methods = new FolderMethods(from);
    for (Case each : from.cases()) {
      try {
        twins.put(each.type(), finder.twinOf(each));
      } catch (TwinFinder.Mismatch mismatch) {
        if (!isWritten.test(each) && !Declarations.isAbstract(type)) {
          String method = Spelling.of(methods.signature(each, lowering.result()).build());
          problems.add(
              Message.NO_TWIN.at(type, Spelling.of(each.type()), mismatch.reason, method, type));
        }
      }
    }
    return lowering;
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
