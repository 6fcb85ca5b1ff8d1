package dev.deskproof.core.ticket;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.text.Labels;
import org.jspecify.annotations.Nullable;

/**
 * Where a ticket stands. Each method is one move, and refuses any that the {@link TicketState states} do not allow.
 *
 * @param block why it needs the user; {@code null} unless it is blocked
 * @param by who approved or dropped it; empty until then
 * @param round how many hand-overs it has had
 * @param resting in review with nobody to approve it: delivered, but unverified
 */
public record Course(
        TicketState state,
        Verdict verdict,
        @Nullable Block block,
        String by,
        int round,
        Strikes strikes,
        boolean resting) {
    public static final Course NEW = new Course(TicketState.TODO, Verdict.UNVERIFIED, null, "", 0, Strikes.NONE, false);

    public Course begun() {
        return to(TicketState.DOING, strikes);
    }

    /** A new hand-over supersedes the last. */
    public Course submitted() {
        return new Course(allowed(TicketState.SUBMITTED), Verdict.UNVERIFIED, null, "", round + 1, strikes, false);
    }

    public Course inReview() {
        return to(TicketState.IN_REVIEW, strikes);
    }

    public Course delivered() {
        return state == TicketState.IN_REVIEW
                ? new Course(state, Verdict.UNVERIFIED, null, "", round, Strikes.NONE, true)
                : this;
    }

    public Course approved(Verdict earned, String who) {
        return new Course(allowed(TicketState.APPROVED), earned, null, who, round, Strikes.NONE, false);
    }

    public Course sentBack(Strikes now) {
        return to(TicketState.REWORK, now);
    }

    /** The user wants more work, so earlier failures no longer count. */
    public Course reopened() {
        return switch (state) {
            case TODO, DOING -> this;
            default ->
                to(state == TicketState.BLOCKED && round == 0 ? TicketState.TODO : TicketState.REWORK, Strikes.NONE);
        };
    }

    public Course blocked(Block why) {
        return new Course(
                allowed(TicketState.BLOCKED),
                why.kind() == Block.Kind.FAILED ? Verdict.REJECTED : Verdict.UNVERIFIED,
                why,
                "",
                round,
                strikes,
                false);
    }

    public Course dropped(String who) {
        return new Course(
                allowed(TicketState.DROPPED),
                verdict == Verdict.REJECTED ? verdict : Verdict.UNVERIFIED,
                null,
                who,
                round,
                strikes,
                false);
    }

    /** Whether a bot, the program or the user still has something to do. */
    public boolean isOpen() {
        return state != TicketState.APPROVED && state != TicketState.DROPPED && !resting;
    }

    private Course to(TicketState next, Strikes now) {
        return new Course(allowed(next), Verdict.UNVERIFIED, null, "", round, now, false);
    }

    private TicketState allowed(TicketState next) {
        if (!state.leadsTo(next)) {
            throw new ProblemException(
                    "The ticket is " + Labels.of(state) + ", so it cannot become " + Labels.of(next) + ".",
                    "Look at the board again.");
        }
        return next;
    }

    public Json.Obj toJson() {
        return Json.object(
                "state",
                Labels.of(state),
                "verdict",
                Labels.of(verdict),
                "block",
                block == null ? null : block.toJson(),
                "by",
                by,
                "round",
                round,
                "strikes",
                strikes.toJson(),
                "resting",
                resting);
    }

    public static Course from(Json json) {
        return new Course(
                Labels.parse(TicketState.class, json.get("state").text()),
                Labels.parse(Verdict.class, json.get("verdict").text()),
                json.get("block").orNull(Block::from),
                json.get("by").text(),
                (int) json.get("round").longOr(0),
                Strikes.from(json.get("strikes")),
                json.get("resting").isTrue());
    }
}
