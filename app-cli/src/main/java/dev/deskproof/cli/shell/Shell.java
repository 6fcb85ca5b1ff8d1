package dev.deskproof.cli.shell;

import static java.util.Objects.requireNonNull;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Screen;
import dev.deskproof.cli.screen.StreamScreen;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Run;
import dev.deskproof.core.problem.ProblemException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A command's surroundings. The desk is opened when first needed. */
public final class Shell implements AutoCloseable {
    /** The word that names the workspace's newest run. */
    public static final String LAST = "last";

    private final Map<String, String> environment;
    private final Input in;
    private final Screen out;
    private final Screen err;
    private final AtomicReference<@Nullable CompletableFuture<Deskproof>> desk;
    private Path folder;
    private @Nullable Host host;
    private volatile List<Line> lastWords = List.of();
    private volatile boolean terminated;

    public Shell(Map<String, String> environment, Path folder, Input in, Screen out, Screen err) {
        this(environment, folder, in, out, err, new AtomicReference<>());
    }

    private Shell(
            Map<String, String> environment,
            Path folder,
            Input in,
            Screen out,
            Screen err,
            AtomicReference<@Nullable CompletableFuture<Deskproof>> desk) {
        this.environment = environment;
        this.folder = folder;
        this.in = in;
        this.out = out;
        this.err = err;
        this.desk = desk;
    }

    /** Java cannot ask each stream whether it is a terminal, so the launcher lists those that are. */
    public static Shell ofThisProcess() {
        String terminals = System.getProperty("deskproof.terminals", "");
        Map<String, String> environment = System.getenv();
        return new Shell(
                environment,
                Path.of("").toAbsolutePath(),
                new Input(System.in, terminals.contains("0")),
                new StreamScreen(new FileOutputStream(FileDescriptor.out), terminals.contains("1"), environment),
                new StreamScreen(new FileOutputStream(FileDescriptor.err), terminals.contains("2"), environment));
    }

    /** The same desk and folder, for a command that prints on another screen and reads nothing. */
    public Shell printingOn(Screen screen) {
        return new Shell(environment, folder, new Input(InputStream.nullInputStream(), false), screen, screen, desk);
    }

    /** The same again, for a command that is typed into a chat. */
    public Shell hostedBy(Host chat) {
        var hosted = new Shell(environment, folder, in, out, err, desk);
        hosted.host = chat;
        return hosted;
    }

    public Optional<Host> host() {
        return Optional.ofNullable(host);
    }

    /** A command as the user would type it here. */
    public String spell(String command) {
        return (host == null ? "deskproof " : "/") + command;
    }

    public Map<String, String> environment() {
        return environment;
    }

    /** The workspace. */
    public Path folder() {
        return folder;
    }

    public void moveTo(Path other) {
        folder = folder.resolve(other);
    }

    public Input in() {
        return in;
    }

    public Screen out() {
        return out;
    }

    public Screen err() {
        return err;
    }

    /** Who is deciding, for the history. */
    public String user() {
        return System.getProperty("user.name") + " (terminal)";
    }

    /** Begins opening the desk on another core, while the command line is being parsed. */
    public void openDeskAhead() {
        if (desk.get() == null) {
            desk.set(CompletableFuture.supplyAsync(
                    () -> DeskModule.open(environment),
                    work -> Thread.ofPlatform().daemon().start(work)));
        }
    }

    public Deskproof desk() {
        openDeskAhead();
        try {
            return requireNonNull(desk.get()).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** The run that the user means: its id or its job's, the beginning of one, or {@value #LAST}, which in a chat is the chat's. */
    public Run run(String typed) {
        if (!typed.equalsIgnoreCase(LAST)) {
            return typed.regionMatches(true, 0, "j", 0, 1)
                    ? desk().jobs().find(typed).lead()
                    : desk().runs().find(typed);
        }
        return host().map(Host::run)
                .or(() -> desk().runs().latestIn(folder))
                .orElseThrow(() -> new ProblemException(
                        "There has been no run in " + folder + ".", "Name a run from `deskproof runs`."));
    }

    /** What to tell the user if a signal ends the process from now on. */
    public void ifTerminated(String farewell) {
        lastWords = List.of(Line.of(Tone.WARNING, farewell));
    }

    /** Closes the desk under a command that may still be using it. Its run stays queued, and its sandbox ends. */
    public void terminate() {
        terminated = true;
        close();
        err.print(lastWords);
    }

    public boolean isTerminated() {
        return terminated;
    }

    @Override
    public void close() {
        CompletableFuture<Deskproof> opening = desk.get();
        if (opening != null) {
            // A desk that failed to open has nothing to close.
            opening.thenAccept(Deskproof::close)
                    .exceptionally(reportedWhenUsed -> null)
                    .join();
        }
    }
}
