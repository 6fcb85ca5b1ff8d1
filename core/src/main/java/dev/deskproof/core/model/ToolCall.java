package dev.deskproof.core.model;

/**
 * A model's request to use a tool.
 *
 * @param id unique within its reply
 * @param arguments the text as the model wrote it, which need not be valid JSON
 */
public record ToolCall(String id, String name, String arguments) {}
