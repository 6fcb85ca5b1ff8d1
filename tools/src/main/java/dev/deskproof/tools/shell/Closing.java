package dev.deskproof.tools.shell;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.tools.sandbox.Command;
import dev.deskproof.tools.sandbox.RunShells;
import java.time.Duration;
import java.util.List;
import java.util.StringJoiner;

/** What the model is told after a command's output. */
record Closing(String line, boolean failed) {
    static Closing exited(int status) {
        return switch (status) {
            case 0 -> new Closing("", false);
            case Command.LOST -> new Closing("The command was killed, along with the shell around it.", true);
            default -> new Closing("Exit code " + status + ".", true);
        };
    }

    static Closing timedOut(Duration timeout) {
        return new Closing(
                "Timed out after " + timeout.toSeconds()
                        + " s and was killed. Set a longer timeout, or use background.",
                true);
    }

    static Closing detached(int id) {
        return new Closing(
                "Started background job " + id + ". Through tool_call, background_output {\"id\": " + id
                        + ", \"wait\": SECONDS} reads it and background_stop {\"id\": " + id + "} ends it.",
                false);
    }

    /** With what happened in the run's sandbox meanwhile. */
    ToolResult result(RunShells shells) {
        return result(shells.takeRestarted(), shells.takeRefusedHosts());
    }

    ToolResult result(boolean restarted, List<Grant> refused) {
        var text = new StringJoiner("\n");
        if (!line.isEmpty()) {
            text.add(line);
        }
        if (restarted) {
            text.add("The sandbox had to be restarted first, which ended anything left running in it.");
        }
        if (!refused.isEmpty()) {
            text.add(refused.stream().map(Grant::value).collect(joining(", ", "Network access was refused to: ", ".")));
            if (!failed) {
                text.add("If you need one, ask the user through tool_call: allow_host {\"host\": \""
                        + refused.getFirst().value() + "\"}.");
            }
        }
        return failed ? ToolResult.failure(text.toString()).lacking(refused) : ToolResult.of(text.toString());
    }
}
