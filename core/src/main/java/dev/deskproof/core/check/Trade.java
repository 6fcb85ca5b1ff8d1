package dev.deskproof.core.check;

import dev.deskproof.core.text.Labels;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;

/** What a program does with the files that it is given. */
enum Trade {
    /** Its words are no files that matter, as for {@code echo} and {@code rm}. */
    IDLE,
    /** Shows or reshapes files, and judges nothing. */
    RELAY,
    /** Looks at files, for the line to judge. */
    INSPECTOR,
    /** An inspector that can take its patterns or program from a file. */
    FILTER,
    COMPARER,
    COMPILER,
    LINTER,
    INTERPRETER,
    /** Runs the tests in the files and folders that it is given. */
    RUNNER,
    /** Takes targets or filters, and finds its files by itself. */
    BUILDER,
    UNKNOWN;

    private static final Map<Trade, Names> PROGRAMS = new EnumMap<>(Trade.class);

    static {
        for (Trade trade : EnumSet.complementOf(EnumSet.of(UNKNOWN))) {
            PROGRAMS.put(trade, new Names("programs." + Labels.of(trade)));
        }
    }

    static Trade of(String program) {
        return PROGRAMS.entrySet().stream()
                .filter(known -> known.getValue().has(program))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(UNKNOWN);
    }

    /** Whether its verdict rests on nothing but the line and the files that the line names. */
    boolean isSelfContained() {
        return this == IDLE || this == RELAY || this == INSPECTOR || this == FILTER || this == COMPARER;
    }
}
