package dev.deskproof.providers;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.model.ModelSettings;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import java.time.Duration;
import java.util.Locale;

/** How long a reply may take to begin, and how long it may then fall silent. */
record Deadlines(Duration firstToken, Duration idle) {
    private static final Deadlines REMOTE = new Deadlines(Duration.ofMinutes(10), Duration.ofMinutes(5));

    /** A modest machine reads a long prompt slowly, and its server may hold a tool call back until it is whole. */
    private static final Deadlines LOCAL = new Deadlines(Duration.ofMinutes(60), Duration.ofMinutes(15));

    Deadlines {
        if (!firstToken.isPositive() || !idle.isPositive()) {
            throw new ProblemException(
                    "A model's timeout cannot be zero or negative.", "Give a positive time, or leave it unset.");
        }
    }

    static Deadlines of(ModelSettings settings, Address address) {
        Deadlines usual = address.isLocal() ? LOCAL : REMOTE;
        return new Deadlines(
                requireNonNullElse(settings.firstTokenTimeout(), usual.firstToken),
                requireNonNullElse(settings.idleTimeout(), usual.idle));
    }

    ModelException missed(Address address, boolean begun) {
        String what = begun ? "fell silent for " + spell(idle) : "did not begin within " + spell(firstToken);
        String setting = begun ? "idle" : "first-token";
        return new ModelException(
                ModelException.Kind.TRANSIENT,
                new Problem(
                        "The reply from " + address + " " + what + ".",
                        "Check the server, or raise the " + setting + " timeout if it is only slow."));
    }

    private static String spell(Duration time) {
        return time.toString().substring("PT".length()).toLowerCase(Locale.ROOT);
    }
}
