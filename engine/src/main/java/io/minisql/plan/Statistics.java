package io.minisql.plan;

/** Estimates about a plan's result. They decide cost, never answers. */
public record Statistics(double rowCount) {}
