package dev.treenode.samples.lineage;

import dev.treenode.samples.lineage.Plan.Job;
import dev.treenode.samples.lineage.Plan.Sink;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/** Turns a plan's {@code nodes} and {@code edges} into records, one object for each node. */
final class PlanReader {
  private final Map<Integer, Vertex> vertices = new LinkedHashMap<>();
  private final Map<Vertex, Plan> built = new HashMap<>();

  private static final class Vertex {
    final Json json;
    final List<Vertex> inputs = new ArrayList<>();
    final List<Vertex> consumers = new ArrayList<>();
    int unbuiltInputs;

    Vertex(Json json) {
      this.json = json;
    }
  }

  private PlanReader() {}

  static Job read(Json plan) {
    for (String key : List.of("flinkVersion", "nodes", "edges")) {
      if (!plan.has(key)) {
        throw new PlanException(
            "not a Flink plan: \"" + key + "\" is missing; expected the output of COMPILE PLAN");
      }
    }
    PlanReader reader = new PlanReader();
    plan.get("nodes").elements().forEach(reader::addNode);
    plan.get("edges").elements().forEach(reader::addEdge);
    reader.buildInputsFirst();
    String version = plan.get("flinkVersion").text();
    return new Job(new Operator(0, "job", "Flink " + version, List.of()), reader.sinks());
  }

  private void addNode(Json node) {
    int id = node.ownedBy("a node").get("id").integer();
    String type = node.ownedBy("node " + id).get("type").text();
    if (vertices.put(id, new Vertex(node.ownedBy(Operator.label(id, type)))) != null) {
      throw new PlanException("two nodes have the id " + id);
    }
  }

  /** A node's inputs are in the order of its edges, which need not be the order of their ids. */
  private void addEdge(Json edge) {
    int from = edge.ownedBy("an edge").get("source").integer();
    int to = edge.ownedBy("an edge").get("target").integer();
    Vertex source = vertices.get(from);
    Vertex target = vertices.get(to);
    if (source == null || target == null) {
      throw new PlanException(
          "the edge %s -> %s names the missing node %s"
              .formatted(from, to, source == null ? from : to));
    }
    source.consumers.add(target);
    target.inputs.add(source);
    target.unbuiltInputs++;
  }

  private void buildInputsFirst() {
    Queue<Vertex> ready = new ArrayDeque<>();
    vertices.values().stream().filter(vertex -> vertex.inputs.isEmpty()).forEach(ready::add);
    List<Vertex> order = new ArrayList<>();
    while (!ready.isEmpty()) {
      Vertex vertex = ready.remove();
      order.add(vertex);
      for (Vertex consumer : vertex.consumers) {
        if (--consumer.unbuiltInputs == 0) {
          ready.add(consumer);
        }
      }
    }
    if (order.size() < vertices.size()) {
      throw vertexOnCycle().json.error("the edges form a cycle through this node");
    }
    for (Vertex vertex : order) {
      built.put(
          vertex, NodeReader.read(vertex.json, vertex.inputs.stream().map(built::get).toList()));
    }
  }

  /** Each blocked vertex has a blocked input, so following those must come round. */
  private Vertex vertexOnCycle() {
    Set<Vertex> seen = new HashSet<>();
    Vertex vertex = firstBlocked(vertices.values());
    while (seen.add(vertex)) {
      vertex = firstBlocked(vertex.inputs);
    }
    return vertex;
  }

  private static Vertex firstBlocked(Collection<Vertex> candidates) {
    return candidates.stream().filter(vertex -> vertex.unbuiltInputs > 0).findFirst().orElseThrow();
  }

  private List<Sink> sinks() {
    List<Sink> sinks = new ArrayList<>();
    for (Vertex vertex : vertices.values()) {
      if (built.get(vertex) instanceof Sink sink) {
        if (!vertex.consumers.isEmpty()) {
          throw vertex.json.error("an edge leaves this sink");
        }
        sinks.add(sink);
      } else if (vertex.consumers.isEmpty()) {
        throw vertex.json.error("its output reaches no sink");
      }
    }
    if (sinks.isEmpty()) {
      throw new PlanException("the plan has no sink");
    }
    return sinks;
  }
}
