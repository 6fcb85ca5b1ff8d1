package dev.deskproof.core.check;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One simple command of a shell line, without its quotes. The parser fills it in. */
final class Step {
    /** Stands in a word for what only running the line would tell. */
    static final char UNKNOWN = '\0';

    final List<String> words = new ArrayList<>();
    /** The files that are redirected into it. */
    final List<String> reads = new ArrayList<>();
    /** The files that its output or errors are redirected to. */
    final List<String> writes = new ArrayList<>();
    /** The commands whose output it gets, by a pipe or in its words. */
    final List<Step> feeders = new ArrayList<>();

    /** Where it runs: absolute, or relative to the workspace. */
    String folder = ".";
    /** The operator after it. */
    String then = ";";
    /** Whether it is part of a substitution. */
    boolean captured;
    /** Whether a keyword such as {@code if} or {@code !} comes before it. */
    boolean governed;
    /** Whether its input is written out in the line. */
    boolean hasDocument;

    @Nullable
    Step pipedInto;
}
