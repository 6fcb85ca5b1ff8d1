package dev.deskproof.core.run;

import dev.deskproof.core.json.Json;

/**
 * The shape that a run's answer must have.
 *
 * @param className the caller's record, which has the last word in a process that knows it
 */
public record ResultType(String className, Json schema) {}
