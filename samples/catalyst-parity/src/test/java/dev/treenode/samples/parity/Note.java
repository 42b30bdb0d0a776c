package dev.treenode.samples.parity;

import dev.treenode.TreeNodeClass;
import java.util.List;

/** A second family, so that inner children nest both ways. */
@TreeNodeClass
public record Note(int id, List<Note> replies, List<Node> about) implements NoteOps {}
