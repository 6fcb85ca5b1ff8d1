package dev.deskproof.tools.checks;

import java.util.List;

/** The files fail the check, in a way that a bot can mend. The message says what was found. */
final class Shortfall extends Exception {
    Shortfall(String found) {
        super(found, null, false, false);
    }

    /** The first of many faults, and how many more there are. */
    static String some(List<String> faults, int most, String separator) {
        String shown = String.join(separator, faults.subList(0, Math.min(most, faults.size())));
        return faults.size() > most ? shown + separator + "and " + (faults.size() - most) + " more" : shown;
    }
}
