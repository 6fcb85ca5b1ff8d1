package dev.deskproof.cli;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.concurrent.FutureTask;

/**
 * Ends the process without the JVM's own exit, which waits 300 ms for any thread that is in a system call. Once a virtual
 * thread has used a socket there always is one.
 */
final class PromptExit {
    private PromptExit() {}

    /** Runs no shutdown hook, only the given work. */
    static void after(Runnable lastWork, int status) {
        var exit = new FutureTask<>(PromptExit::exitFunction);
        Thread.ofPlatform().daemon().start(exit);
        lastWork.run();
        try {
            exit.get().invokeExact(status);
        } catch (Throwable unavailable) {
            System.exit(status);
        }
    }

    @SuppressWarnings("restricted")
    static MethodHandle exitFunction() {
        Linker linker = Linker.nativeLinker();
        return linker.downcallHandle(
                linker.defaultLookup().findOrThrow("_exit"), FunctionDescriptor.ofVoid(ValueLayout.JAVA_INT));
    }
}
