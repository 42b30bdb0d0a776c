package dev.treenode.testing;

import dev.treenode.TreeFamily;
import dev.treenode.TreeView;
import dev.treenode.grammar.ValueShape;
import dev.treenode.grammar.ValueShape.Kind;
import dev.treenode.testing.Form.Part;
import dev.treenode.testing.Scalars.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out a {@link Recipe} for each form, from the grammar, the settings and the examples. */
final class Recipes {
  private final Forms forms;
  private final Map<Form, Recipe> byForm = new HashMap<>();
  private final List<Recipe> all = new ArrayList<>();

  /** The classes of the examples' nodes by name, which is all that is known of an open family. */
  private final Map<String, ValueShape> exampleNodes = new TreeMap<>();

  /** The examples' values that cannot be made up, each by its fingerprint. */
  private final Map<Form, Map<Long, Object>> exampleValues = new HashMap<>();

  Recipes(Forms forms, ItemReader reader) {
    this.forms = forms;
    for (TreeView<?> example : forms.settings.examples()) {
      TreeFamily<?> family = TreeFamily.containing(example);
      Form root =
          forms.root().takes(example.rootAs(Object.class))
              ? forms.root()
              : forms.of(family.grammar().root(), JavaType.ofRoot(family.rootType()));
      addExample(reader.read(root, example.rootAs(Object.class)));
    }
  }

  /** Adds an example, before any recipe is asked for. */
  void addExample(Item tree) {
    tree.postOrder().forEach(this::learn);
  }

  private void learn(Item item) {
    ValueShape shape = item.form.shape;
    if (item.form.kind == Kind.NODE && shape != null) {
      exampleNodes.putIfAbsent(shape.type().getName(), shape);
    }
    learnValue(item.form, item);
    for (int i = 0; i < item.parts.length; i++) {
      learnValue(item.form.part(i).form(), item.parts[i]);
    }
  }

  private void learnValue(Form form, Item item) {
    if (item.value != null && form.isWhole() && !Scalars.isCommon(form.type.raw())) {
      exampleValues
          .computeIfAbsent(form, unseen -> new LinkedHashMap<>())
          .putIfAbsent(item.fingerprint, item.value);
    }
  }

  /** Returns a form's recipe, which is not {@linkplain Recipe#isPossible possible} in all cases. */
  Recipe of(Form form) {
    int start = all.size();
    Recipe recipe = find(form, "the root");
    for (int i = start; i < all.size(); i++) {
      fill(all.get(i));
    }
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = all.size() - 1; i >= start; i--) {
        changed |= all.get(i).measure();
      }
    }
    return recipe;
  }

  private Recipe find(Form form, String place) {
    return byForm.computeIfAbsent(form, unseen -> add(form, place));
  }

  private Recipe add(Form form, String place) {
    Recipe recipe = new Recipe(form, place);
    recipe.weight = forms.settings.weightOf(form.type.raw());
    all.add(recipe);
    return recipe;
  }

  private void fill(Recipe recipe) {
    Form form = recipe.form;
    if (recipe.values != null || recipe.isLeftOut()) {
      return;
    } else if (form.generator != null) {
      recipe.values = Values.from(form.generator);
    } else if (form.isWhole()) {
      Map<Long, Object> examples = exampleValues.get(form);
      recipe.values =
          examples == null ? Scalars.of(form.type) : Values.among(List.copyOf(examples.values()));
    } else if (form.isChoice()) {
      form.options(List.copyOf(exampleNodes.values()))
          .forEach(option -> recipe.inside.add(find(option, recipe.place)));
    } else {
      for (Part part : form.parts()) {
        String place = part.name().isEmpty() ? recipe.place : form + "." + part.name();
        Function<Random, ?> generator = part.generator();
        if (generator == null && part.isMetadata() && isBeyondReach(part.form())) {
          generator = random -> null;
        }
        Recipe inside = generator == null ? find(part.form(), place) : add(part.form(), place);
        inside.values = generator == null ? inside.values : Values.from(generator);
        recipe.inside.add(inside);
      }
    }
  }

  private boolean isBeyondReach(Form form) {
    return form.isWhole()
        && form.generator == null
        && !Scalars.isCommon(form.type.raw())
        && !exampleValues.containsKey(form);
  }

  /** Returns the recipe for whole trees, and refuses one that would silently lack a class. */
  Recipe ofRoot() {
    Recipe root = of(forms.root());
    List<String> problems = new ArrayList<>();
    for (Recipe recipe : all) {
      if (recipe.values == null && recipe.form.isChoice() && recipe.inside.isEmpty()) {
        problems.add(problem(recipe, "no class of it is known", "show some in withExamples"));
      } else if (recipe.values == null && recipe.form.isWhole() && !recipe.isLeftOut()) {
        problems.add(whyNotMade(recipe));
      }
    }
    problems.addAll(unusedSettings());
    if (problems.isEmpty() && !root.isPossible()) {
      problems.add(
          root.inside.stream()
              .map(each -> each.form.toString())
              .collect(
                  Collectors.joining(
                      ", ",
                      "There is no finite tree: each of ",
                      " is left out, or needs a part that has none.")));
    }
    if (!problems.isEmpty()) {
      throw new IllegalArgumentException(
          "Cannot make random trees of " + root.form + ". " + String.join(" ", problems));
    }
    return root;
  }

  /** A type may lie only in classes that are left out, but a component's name must be right. */
  private List<String> unusedSettings() {
    boolean isComplete = all.stream().noneMatch(Recipe::isLeftOut);
    Set<Class<?>> made =
        all.stream()
            .filter(recipe -> !recipe.isLeftOut() && !recipe.form.isChoice())
            .flatMap(recipe -> Members.withSupertypes(recipe.form.type.raw()))
            .collect(Collectors.toSet());
    return Stream.concat(
            forms.settings.generators().keySet().stream()
                .filter(target -> !forms.usedTargets.contains(target))
                .filter(target -> isComplete || made.contains(target.type())),
            forms.settings.weights().keySet().stream()
                .filter(type -> isComplete && !made.contains(type))
                .map(Class::getName))
        .map(unused -> "A setting names " + unused + ", which no tree holds.")
        .toList();
  }

  private static String whyNotMade(Recipe recipe) {
    Class<?> type = recipe.form.type.raw();
    if (recipe.form.type.equals(JavaType.UNKNOWN)) {
      return recipe.place + " holds a type argument of the root: name it in withTypeArguments.";
    }
    return type.isRecord()
        ? problem(recipe, "it cannot be opened", Members.howToOpen(type))
        : problem(recipe, "it cannot be made up", "show some in withExamples");
  }

  private static String problem(Recipe recipe, String cause, String remedy) {
    return "For %s in %s, %s: %s, give a generator in with, or leave a class out in without."
        .formatted(recipe.form, recipe.place, cause, remedy);
  }
}
