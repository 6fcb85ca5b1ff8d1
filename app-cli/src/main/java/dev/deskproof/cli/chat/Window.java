package dev.deskproof.cli.chat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Screen;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.persistence.SqliteStore;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jline.keymap.KeyMap;
import org.jline.reader.LineReader;
import org.jline.reader.Reference;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/**
 * The terminal during a chat. Finished lines scroll away above; below them a live area is redrawn in place, as the upper
 * part of the prompt.
 */
final class Window implements Screen, AutoCloseable {
    private static final String REDRAW = "deskproof-redraw";
    private static final String NEW_LINE = "deskproof-new-line";
    private static final int USUAL_WIDTH = 80;
    private static final int USUAL_HEIGHT = 24;

    private final Terminal terminal;
    private final LineReaderImpl reader;
    private final boolean colour;
    private volatile String prompt = "";
    private volatile String drawn = "";
    private volatile String offered = "";

    Window(Shell shell) throws IOException {
        this.colour = shell.out().hasColour();
        this.terminal = TerminalBuilder.builder().system(true).encoding(UTF_8).build();
        this.reader = new LineReaderImpl(terminal, "deskproof", new HashMap<>());
        reader.setParser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]));
        reader.setVariable(
                LineReader.HISTORY_FILE,
                SqliteStore.usualFolder(shell.environment()).resolve("chat-history"));
        reader.setVariable(LineReader.SECONDARY_PROMPT_PATTERN, "  ");
        reader.setOpt(LineReader.Option.DISABLE_EVENT_EXPANSION);
        reader.setOpt(LineReader.Option.ERASE_LINE_ON_FINISH);
        reader.setCompletionMatcher(Completions.ignoringQuotes());
        reader.getWidgets().put(REDRAW, () -> {
            drawn = prompt;
            reader.setPrompt(drawn);
            return reader.redisplay();
        });
        reader.getWidgets().put(NEW_LINE, () -> {
            reader.getBuffer().write('\n');
            return true;
        });
        requireNonNull(reader.getKeyMaps().get(LineReader.MAIN)).bind(new Reference(NEW_LINE), KeyMap.alt('\r'));
    }

    void completeWith(List<String> slashCommands, Path folder) {
        reader.setCompleter(new Completions(slashCommands, folder));
    }

    String readLine() {
        String draft = offered;
        offered = "";
        drawn = prompt;
        return reader.readLine(drawn, null, draft);
    }

    /** Puts text on the next input line, for the user to edit. */
    void offer(String draft) {
        offered = Controls.reveal(draft);
    }

    /** Replaces the live area. Of more lines than fit, the last are shown. */
    void showLive(List<Line> lines) {
        int room = terminal.getType().startsWith(Terminal.TYPE_DUMB)
                ? 0
                : Math.max(1, (terminal.getRows() > 0 ? terminal.getRows() : USUAL_HEIGHT) - 4);
        String next = Stream.concat(
                        lines.stream().skip(Math.max(0, lines.size() - room)), Stream.of(Line.of(Tone.ACCENT, "› ")))
                // JLine would expand a percent sign.
                .map(line -> line.cutTo(width()).render(colour).replace("%", "%%"))
                .collect(joining("\n"));
        prompt = next;
        if (!next.equals(drawn)) {
            redraw();
        }
    }

    private void redraw() {
        try {
            reader.callWidget(REDRAW);
        } catch (IllegalStateException notReading) {
            // The next line is read with the new prompt.
        }
    }

    @Override
    public void print(List<Line> lines) {
        if (!lines.isEmpty()) {
            reader.printAbove(
                    lines.stream().map(line -> line.render(colour) + "\n").collect(joining()));
        }
    }

    @Override
    public void printData(String text) {
        print(Line.each(Line.EMPTY, Tone.PLAIN, text));
    }

    @Override
    public void printBytes(InputStream bytes) throws IOException {
        printData(new String(bytes.readAllBytes(), UTF_8));
    }

    @Override
    public boolean isTerminal() {
        return true;
    }

    @Override
    public boolean hasColour() {
        return colour;
    }

    /** One less than the terminal's, since a full line would wrap on some. */
    @Override
    public int width() {
        return (terminal.getColumns() > 0 ? terminal.getColumns() : USUAL_WIDTH) - 1;
    }

    @Override
    public PrintWriter writer() {
        return terminal.writer();
    }

    @Override
    public void close() throws IOException {
        try (terminal) {
            reader.getHistory().save();
        }
    }
}
