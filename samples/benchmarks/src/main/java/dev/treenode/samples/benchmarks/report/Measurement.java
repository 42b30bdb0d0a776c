package dev.treenode.samples.benchmarks.report;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;

/** One row's entry in JMH's JSON. */
record Measurement(JsonNode json) {
  private static final double UNSTEADY_SPREAD = 0.2;
  private static final double UNSTEADY_COMPILING = 0.1;

  String name() {
    return parameter("row");
  }

  /** Returns the operation and the input, on which all subjects must give the same results. */
  String job() {
    return name().substring(0, name().lastIndexOf('/'));
  }

  String subject() {
    return name().substring(name().lastIndexOf('/') + 1);
  }

  String section() {
    return parameter("section");
  }

  List<Target> targets() {
    return Target.decode(parameter("targets"));
  }

  String overhead() {
    return parameter("overhead");
  }

  String jvm() {
    return "JDK " + json.required("jdkVersion").asText();
  }

  double nanosPerNode() {
    return score("nodes");
  }

  /** Returns NaN if the work was done by another process. */
  double bytesPerNode() {
    if (score("external") > 0) {
      return Double.NaN;
    }
    double nodesPerStep = json.requiredAt("/primaryMetric/score").asDouble() / nanosPerNode();
    return score("gc.alloc.rate.norm") / nodesPerStep;
  }

  double[] fingerprints() {
    return iterations("fingerprint");
  }

  /** Returns whether the iterations were far apart, or the JIT compiler was still at work. */
  boolean isUnsteady() {
    var times = Arrays.stream(iterations("nodes")).summaryStatistics();
    double millis = Double.parseDouble(json.required("measurementTime").asText().split(" ", 2)[0]);
    return times.getMax() - times.getMin() > UNSTEADY_SPREAD * times.getAverage()
        || score("compiler.time.profiled") > UNSTEADY_COMPILING * millis * times.getCount();
  }

  private String parameter(String name) {
    return json.required("params").required(name).asText();
  }

  private double score(String metric) {
    return metric(metric).required("score").asDouble();
  }

  private double[] iterations(String metric) {
    return metric(metric)
        .required("rawData")
        .valueStream()
        .flatMap(JsonNode::valueStream)
        .mapToDouble(JsonNode::asDouble)
        .toArray();
  }

  private JsonNode metric(String name) {
    return json.required("secondaryMetrics").required(name);
  }
}
