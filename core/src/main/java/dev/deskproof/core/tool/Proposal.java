package dev.deskproof.core.tool;

import dev.deskproof.core.permission.Action;
import java.util.concurrent.Callable;

/**
 * A described action with the code that carries it out. The code runs at most once, after the gate let it through and
 * its start is on disk. What it throws goes to the model as a failure. A stop interrupts its thread; if it then throws,
 * or does not return soon, its outcome is unknown.
 */
public record Proposal(Action action, Callable<ToolResult> work) {}
