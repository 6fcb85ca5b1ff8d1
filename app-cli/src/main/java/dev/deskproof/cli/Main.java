package dev.deskproof.cli;

import dev.deskproof.cli.shell.Shell;
import java.util.List;

/** Runs one command line. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Shell shell = Shell.ofThisProcess();
        Runtime.getRuntime().addShutdownHook(new Thread(shell::terminate));
        int status = run(shell, List.of(args));
        if (!shell.isTerminated()) {
            PromptExit.after(shell::close, status);
        }
    }

    /** Returns the exit status. The caller closes the shell. */
    public static int run(Shell shell, List<String> args) {
        return new Commands(shell).execute(args);
    }
}
