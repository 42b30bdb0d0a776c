package dev.treenode.samples.lineagesql;

import dev.treenode.samples.lineagesql.script.OptionValues;
import dev.treenode.samples.lineagesql.script.Variables;

/**
 * What all jobs of a run have in common.
 *
 * @param needsDatasets whether the output names datasets, so that their variables must have values
 */
record RunState(
    ClassLoader jars,
    Variables variables,
    boolean needsDatasets,
    OptionValues options,
    SharedTables shared) {
  RunState(ClassLoader jars, Variables variables, boolean needsDatasets) {
    this(jars, variables, needsDatasets, new OptionValues(), new SharedTables());
  }
}
