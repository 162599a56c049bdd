package io.minisql.parser;

import io.minisql.plan.LogicalPlan;

/** An unresolved query or a statement node, and how many {@code ?} marks it has. */
public record ParsedStatement(LogicalPlan plan, int parameterCount) {}
