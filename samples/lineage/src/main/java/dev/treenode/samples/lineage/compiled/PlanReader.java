package dev.treenode.samples.lineage.compiled;

import dev.treenode.samples.lineage.model.Operator;
import dev.treenode.samples.lineage.model.Plan;
import dev.treenode.samples.lineage.model.Plan.Job;
import dev.treenode.samples.lineage.model.Plan.Sink;
import dev.treenode.samples.lineage.model.PlanException;
import dev.treenode.samples.lineage.model.Tables;
import java.io.IOException;
import java.io.InputStream;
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
public final class PlanReader {
  public static final int MAX_MEBIBYTES = 64;

  private final Map<Integer, Vertex> vertices = new LinkedHashMap<>();
  private final Tables tables = new Tables();
  private final Map<Vertex, Plan> built = new HashMap<>();

  private static final class Vertex {
    final Json json;
    final List<Vertex> inputs = new ArrayList<>();
    final List<Vertex> consumers = new ArrayList<>();
    int unbuiltInputs;
    String consumerType = "";

    Vertex(Json json) {
      this.json = json;
    }
  }

  private PlanReader() {}

  public static Job read(InputStream in) throws IOException {
    Json plan = Json.read(in);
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
    return new Job(plan.get("flinkVersion").text(), reader.sinks(), reader.tables);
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
    findConsumerTypes(order);
    for (Vertex vertex : order) {
      List<Plan> inputs = vertex.inputs.stream().map(built::get).toList();
      built.put(vertex, NodeReader.read(vertex.json, inputs, vertex.consumerType, tables));
    }
  }

  /** Goes from the sinks to the sources, through the nodes that keep the order of their rows. */
  private static void findConsumerTypes(List<Vertex> inputsFirst) {
    for (int i = inputsFirst.size() - 1; i >= 0; i--) {
      Vertex vertex = inputsFirst.get(i);
      String type = vertex.json.get("type").text();
      boolean passesOn = type.contains("-exchange_") || type.contains("-calc_");
      vertex.inputs.forEach(input -> input.consumerType = passesOn ? vertex.consumerType : type);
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
