package dev.deskproof.cli.screen;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.List;

/** Somewhere to print. */
public interface Screen {
    void print(List<Line> lines);

    /** Prints text that is meant for a program, with its tabs and line breaks but no other control character. */
    void printData(String text);

    /** Passes bytes on as they are, except to a terminal, which gets them as data. */
    void printBytes(InputStream bytes) throws IOException;

    boolean isTerminal();

    boolean hasColour();

    /** In columns; very large where nothing needs to fit. */
    int width();

    default void print(Line line) {
        print(List.of(line));
    }

    /** For the program's own help texts, which may hold styles. */
    PrintWriter writer();
}
