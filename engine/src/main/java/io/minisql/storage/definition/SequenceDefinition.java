package io.minisql.storage.definition;

import org.jspecify.annotations.Nullable;

/**
 * A sequence.
 *
 * @param counterId names its count of issued values, which changes outside transactions
 */
public record SequenceDefinition(
    QualifiedName name, SequenceOptions options, long counterId, @Nullable String comment)
    implements Definition {}
