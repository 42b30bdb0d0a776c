package dev.treenode.processor;

import com.palantir.javapoet.ClassName;
import dev.treenode.processor.diagnostics.Message;
import dev.treenode.processor.diagnostics.Problem;
import dev.treenode.processor.model.Lowering;
import dev.treenode.processor.model.Names;
import dev.treenode.processor.model.Unit;
import dev.treenode.processor.read.LoweringReader;
import dev.treenode.processor.read.UnitReader;
import dev.treenode.processor.types.Declarations;
import dev.treenode.processor.types.SourceName;
import dev.treenode.processor.types.Subtypes;
import dev.treenode.processor.write.SourceFile;
import dev.treenode.processor.write.SourceFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * The rounds of one compilation. Each annotated type is read and its files are written, or it is
 * postponed until the types that it needs exist.
 */
final class Compilation {
  private final Messager messager;
  private final Elements elements;
  private final Output output;
  private final @Nullable EclipseBuilder eclipse;
  private final Sources sources;
  private final Reporter reporter;
  private final Set<SourceName> waiting = new TreeSet<>();
  private final Set<ClassName> markers = new HashSet<>();

  /** The errors that are to stand on a generated type, once that is compiled. */
  private final Map<ClassName, List<String>> carried = new HashMap<>();

  private Map<String, Set<String>> earlierFiles = Map.of();
  private boolean isFirstRound = true;

  Compilation(ProcessingEnvironment environment, Output output, @Nullable EclipseBuilder eclipse) {
    messager = environment.getMessager();
    elements = environment.getElementUtils();
    this.output = output;
    this.eclipse = eclipse;
    sources = new Sources(environment, output, eclipse);
    reporter = new Reporter(environment, sources);
  }

  void process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Set<TypeElement> roots = ElementFilter.typesIn(round.getRootElements());
    roots.forEach(sources::add);
    Collection<TypeElement> types = typesOf(annotations, round);
    // After an error the rounds are cut short, so what is still awaited is no fault of its own.
    if (round.processingOver() && round.errorRaised()) {
      return;
    }
    List<TypeElement> earlier =
        isFirstRound || roots.stream().anyMatch(root -> !Declarations.has(root, Names.GENERATED))
            ? builtEarlier()
            : List.of();
    isFirstRound = false;
    if (!types.isEmpty() || !earlier.isEmpty()) {
      boolean mayWait = !round.processingOver() && !hasOnlyMarker(round);
      UnitReader reader = new UnitReader(elements, new Subtypes(sources));
      Stream.concat(types.stream(), earlier.stream())
          .forEach(type -> guarded(type, () -> generate(type, reader, mayWait)));
    }
    if (!types.isEmpty() && waiting.size() == types.size()) {
      TypeElement first = types.iterator().next();
      guarded(first, () -> reporter.report(first, output.write(first, true, nextMarker(first))));
    }
    for (TypeElement root : roots) {
      carried
          .getOrDefault(ClassName.get(root), List.of())
          .forEach(text -> messager.printMessage(Diagnostic.Kind.ERROR, text, root));
    }
  }

  /** Returns the types that waited for this round, and those that are new in it. */
  private Collection<TypeElement> typesOf(
      Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Map<SourceName, TypeElement> types = new TreeMap<>();
    for (SourceName name : waiting) {
      types.put(name, Objects.requireNonNull(name.find(elements)));
    }
    waiting.clear();
    for (TypeElement annotation : annotations) {
      if (Declarations.is(annotation, Names.TREE_NODE_CLASS)
          || Declarations.is(annotation, Names.LOWERING)) {
        for (TypeElement type : ElementFilter.typesIn(round.getElementsAnnotatedWith(annotation))) {
          types.put(SourceName.of(type, elements), type);
        }
      }
    }
    return types.values();
  }

  /** Returns the annotated types that Eclipse is not compiling, though their code may be stale. */
  private List<TypeElement> builtEarlier() {
    try {
      earlierFiles = eclipse == null ? Map.of() : eclipse.generatedFiles();
      return earlierFiles.keySet().stream()
          .flatMap(name -> Stream.ofNullable(elements.getTypeElement(name)))
          .filter(
              type ->
                  Declarations.has(type, Names.TREE_NODE_CLASS)
                      || Declarations.has(type, Names.LOWERING))
          .filter(type -> !sources.contains(type))
          .toList();
    } catch (IOException e) {
      sources.sources().stream()
          .limit(1)
          .forEach(type -> reporter.report(type, List.of(cannotWrite(type, e))));
      return List.of();
    }
  }

  private void generate(TypeElement type, UnitReader reader, boolean mayWait) throws IOException {
    List<Problem> problems = new ArrayList<>();
    Supplier<List<SourceFile>> files;
    boolean isInOneFile = false;
    if (Declarations.has(type, Names.LOWERING)) {
      Lowering lowering = new LoweringReader(reader, elements).read(type, problems);
      files =
          () ->
              List.of(
                  SourceFiles.baseOf(
                      ClassName.get(type), type.getTypeParameters().size(), lowering));
    } else {
      Unit unit = reader.read(type, problems);
      files = () -> SourceFiles.of(unit);
      isInOneFile =
          eclipse != null
              && unit.assumptions().inspected().stream()
                  .map(name -> elements.getTypeElement(name.canonicalName()))
                  .allMatch(sources::isInJar);
    }
    boolean isCompiled = sources.contains(type);
    if (problems.stream().anyMatch(Problem::mayResolveLater) && (mayWait || !isCompiled)) {
      if (isCompiled) {
        waiting.add(SourceName.of(type, elements));
      }
      return;
    }
    // Written even after an error, so that "cannot find symbol" does not bury it.
    List<SourceFile> texts = new ArrayList<>(files.get());
    if (eclipse != null
        && !texts.isEmpty()
        && !(isCompiled && isInOneFile && reporter.canPlace(type, problems))) {
      List<String> errors = reporter.distinct(problems).stream().map(Problem::message).toList();
      // The notes change the file, so that it is compiled again whenever the errors change.
      texts.set(0, texts.get(0).withNotes(errors));
      carried.put(texts.get(0).name(), errors);
      problems.clear();
    }
    if (!isCompiled) {
      texts.addAll(obsolete(ClassName.get(type), texts));
    }
    reporter.report(type, problems);
    reporter.report(type, output.write(type, isCompiled, texts));
  }

  /** A processor cannot delete the files that a type no longer has, so it empties them. */
  private List<SourceFile> obsolete(ClassName origin, List<SourceFile> current) {
    return earlierFiles.getOrDefault(origin.canonicalName(), Set.of()).stream()
        .map(name -> ClassName.get(origin.packageName(), name))
        .filter(name -> current.stream().noneMatch(file -> file.name().equals(name)))
        .map(name -> SourceFiles.empty(origin, name))
        .toList();
  }

  /**
   * A round without a new file makes the next one the last, and javac reports each use of a type
   * generated that late as an error. So one missing import would be buried under every use of the
   * family's {@code Ops}. An empty type keeps the next round an ordinary one.
   */
  private List<SourceFile> nextMarker(TypeElement origin) {
    ClassName support = Names.support(ClassName.get(origin));
    ClassName name = support.peerClass(support.simpleName() + "_Waiting" + markers.size());
    markers.add(name);
    return List.of(SourceFiles.marker(ClassName.get(origin), name));
  }

  /** Whether no processor had anything to generate in the round before. */
  private boolean hasOnlyMarker(RoundEnvironment round) {
    return round.getRootElements().stream()
        .allMatch(
            root -> root instanceof TypeElement type && markers.contains(ClassName.get(type)));
  }

  private interface Step {
    void run() throws IOException;
  }

  private void guarded(TypeElement type, Step step) {
    try {
      step.run();
    } catch (IOException e) {
      reporter.report(type, List.of(cannotWrite(type, e)));
    } catch (RuntimeException e) {
      reporter.report(type, List.of(Message.INTERNAL.at(type, type, e)));
    }
  }

  private static Problem cannotWrite(TypeElement type, IOException failure) {
    return Message.CANNOT_WRITE.at(type, type, String.valueOf(failure.getMessage()));
  }
}
