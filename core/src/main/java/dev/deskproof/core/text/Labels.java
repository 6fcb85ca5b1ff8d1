package dev.deskproof.core.text;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.problem.ProblemException;
import java.util.Arrays;
import java.util.Locale;

/** The spelling of enum constants on screens, in settings and in the store: {@code READ_ONLY} is {@code read-only}. */
public final class Labels {
    private Labels() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /**
     * The constant with this label, in any letter case.
     *
     * @throws ProblemException listing the choices, if there is none
     */
    public static <E extends Enum<E>> E parse(Class<E> type, String label) {
        String name = label.strip().toUpperCase(Locale.ROOT).replace('-', '_');
        for (E constant : type.getEnumConstants()) {
            if (constant.name().equals(name)) {
                return constant;
            }
        }
        throw new ProblemException(
                "\"" + label + "\" is not a " + type.getSimpleName().toLowerCase(Locale.ROOT) + ".",
                Arrays.stream(type.getEnumConstants()).map(Labels::of).collect(joining(", ", "Choose from ", ".")));
    }
}
