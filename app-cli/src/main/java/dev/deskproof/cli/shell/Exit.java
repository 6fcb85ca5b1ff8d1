package dev.deskproof.cli.shell;

import dev.deskproof.core.Outcome;
import dev.deskproof.core.run.Verdict;

/** The exit statuses. */
public final class Exit {
    public static final int OK = 0;
    public static final int FAILED = 1;
    public static final int USAGE = 2;
    public static final int WAITING = 3;
    public static final int REJECTED = 4;
    public static final int STOPPED = 130;

    private Exit() {}

    public static int of(Outcome outcome) {
        boolean rejected = outcome.blocked().stream().anyMatch(ticket -> ticket.verdict() == Verdict.REJECTED);
        return switch (outcome.state()) {
            case FINISHED -> rejected ? REJECTED : OK;
            case FAILED -> FAILED;
            case STOPPED -> STOPPED;
            case QUEUED, RUNNING, WAITING, PAUSED -> rejected ? REJECTED : WAITING;
        };
    }
}
