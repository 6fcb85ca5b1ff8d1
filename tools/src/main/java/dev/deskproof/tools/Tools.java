package dev.deskproof.tools;

import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.core.tool.Toolkit;
import dev.deskproof.tools.checks.Checks;
import dev.deskproof.tools.files.FileTools;
import dev.deskproof.tools.instructions.RulesFiles;
import dev.deskproof.tools.search.SearchTools;
import dev.deskproof.tools.shell.ShellTools;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tools for {@code Deskproof.builder()}. */
public final class Tools {
    private Tools() {}

    /** A typed tool's code. A string that it returns goes to the model as it is, and anything else as JSON. */
    @FunctionalInterface
    public interface Handler<A> {
        @Nullable
        Object handle(A arguments) throws Exception;
    }

    /** A {@link Handler} that also wants to know about the call, such as {@linkplain ToolContext#caller whose} it is. */
    @FunctionalInterface
    public interface ContextualHandler<A> {
        @Nullable
        Object handle(A arguments, ToolContext context) throws Exception;
    }

    /** Files, the sandboxed shell, search, the workspace's {@code AGENTS.md}, and what runs checks. */
    public static List<Toolkit> standard() {
        return List.of(new FileTools(), new ShellTools(), new SearchTools(), new RulesFiles(), new Checks());
    }

    /**
     * A tool whose schema comes from a record. It is declared in every request.
     *
     * @param risk {@link Risk#SAFE} promises that it changes nothing, so it may run beside other calls and again after a
     *     crash; with any other, a call that is cut off waits for the user
     */
    public static <A extends Record> Tool of(
            String name, String description, Class<A> arguments, Risk risk, Handler<A> handler) {
        return of(name, description, arguments, risk, (given, context) -> handler.handle(given));
    }

    /** Like {@link #of(String, String, Class, Risk, Handler)}, with the call's context. */
    public static <A extends Record> Tool of(
            String name, String description, Class<A> arguments, Risk risk, ContextualHandler<A> handler) {
        return new TypedTool<>(name, description, arguments, risk, handler);
    }
}
