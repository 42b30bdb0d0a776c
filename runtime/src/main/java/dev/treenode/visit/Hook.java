package dev.treenode.visit;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One hook of a {@link HookPass}.
 *
 * @param type the class of the nodes that it takes
 * @param number tells it from the pass's other hooks of that class and direction
 * @param action its code, unless generated code calls it
 */
public record Hook(
    Class<?> type, boolean enters, int number, @Nullable BiConsumer<Object, Object> action) {}
