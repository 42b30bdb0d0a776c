package dev.treenode.format;

/**
 * The name of a type or a property. Names are most of a saved tree, so each is encoded just once.
 *
 * @param encoded what {@link Mapper#encode} made of the text
 */
public record Name(String text, Object encoded) {}
