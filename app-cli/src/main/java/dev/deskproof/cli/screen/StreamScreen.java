package dev.deskproof.cli.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;

/** Standard output or standard error. */
public final class StreamScreen implements Screen {
    private static final int USUAL_WIDTH = 100;
    private static final int UNLIMITED = 1_000_000;

    private final OutputStream stream;
    private final PrintWriter writer;
    private final boolean terminal;
    private final boolean colour;
    private final int width;

    public StreamScreen(OutputStream stream, boolean terminal, Map<String, String> environment) {
        this.stream = stream;
        this.writer = new PrintWriter(stream, false, UTF_8);
        this.terminal = terminal;
        this.colour = terminal
                && environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM"));
        int columns = Integer.getInteger("deskproof.columns", 0);
        this.width = !terminal ? UNLIMITED : columns > 0 ? columns : USUAL_WIDTH;
    }

    @Override
    public void print(List<Line> lines) {
        write(lines.stream().map(line -> line.render(colour) + "\n").collect(joining()));
    }

    @Override
    public void printData(String text) {
        write(Controls.strip(text) + (text.endsWith("\n") ? "" : "\n"));
    }

    @Override
    public void printBytes(InputStream bytes) throws IOException {
        if (terminal) {
            printData(new String(bytes.readAllBytes(), UTF_8));
        } else {
            bytes.transferTo(stream);
        }
    }

    private void write(String text) {
        writer.write(text);
        writer.flush();
    }

    @Override
    public boolean isTerminal() {
        return terminal;
    }

    @Override
    public boolean hasColour() {
        return colour;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public PrintWriter writer() {
        return writer;
    }
}
