package dev.deskproof.core.gate;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.permission.Profile;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.tool.ToolContext;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Judges a described effect by mode, risk, approval and rules. Nothing else starts an effect. */
public final class Gate {
    /** The tool whose call is a question to the user, and so never runs. */
    public static final String ASK_USER = "ask_user";

    private static final Set<Grant.Kind> PATH_KINDS = Set.of(Grant.Kind.READ, Grant.Kind.WRITE);

    /** What became of an effect at the gate. */
    public sealed interface Ruling {
        /**
         * Its start is part of the transaction; it may run once that has committed.
         *
         * @param edited whether the user changed its arguments
         */
        record Started(Effect effect, boolean edited) implements Ruling {}

        /** The model has been told, and the run goes on. */
        record Refused() implements Ruling {}

        /** The run now waits for the user. */
        record Asked() implements Ruling {}
    }

    private final Path ruleWorkspace;

    public Gate(Path ruleWorkspace) {
        this.ruleWorkspace = ruleWorkspace;
    }

    /**
     * Starts, refuses or asks about an effect. The caller has checked for holds in the same transaction.
     *
     * @param effect as it was stored, so with an action only if the user has been asked about it
     * @param action what it would do now
     * @param usersOwn whether the user wrote this very call, as they do a check, and so needs no asking inside the sandbox
     */
    public Ruling judge(RunChange change, Effect effect, Action action, boolean usersOwn) {
        Mode mode = change.run().profile().mode();
        Effect described = effect.describedAs(action);
        if (mode.refuses(action.risk())) {
            change.settle(described.in(Effect.State.REFUSED), Say.REFUSED_READ_ONLY.with());
            return new Ruling.Refused();
        }
        if (effect.tool().equals(ASK_USER)) {
            return ask(change, Approval.Kind.QUESTION, described);
        }
        Optional<Approval> decided = effect.action() == null
                ? Optional.empty()
                : change.tx().approvals().useUp(effect.id());
        if (decided.map(Approval::resolution)
                .filter(last -> last.decision() instanceof Decision.Deny)
                .isPresent()) {
            change.settle(described.in(Effect.State.REFUSED), Say.ERRAND_DENIED.with());
            return new Ruling.Refused();
        }
        Optional<Approval.Resolution> leave = decided.filter(approval -> allows(approval, action))
                .or(() -> earlierLeave(change, effect, action))
                .map(Approval::resolution);
        if (leave.isPresent()) {
            return start(
                    change,
                    described,
                    "approved by " + leave.get().by(),
                    leave.get().decision() instanceof Decision.Edit);
        }
        if (mode.runsUnasked(action.risk())) {
            return start(change, described, "mode " + Labels.of(mode), false);
        }
        if (usersOwn && Mode.AUTO.runsUnasked(action.risk())) {
            return start(change, described, "written by the user", false);
        }
        return isGranted(change, action)
                ? start(change, described, "rule", false)
                : ask(change, Approval.Kind.PERMISSION, described);
    }

    /** Starts what the user does by hand, such as an undo. Modes and holds bind bots, so it needs no leave. */
    public static Effect startForUser(RunChange change, Effect effect, Action action, String by) {
        change.propose(effect);
        Effect started = effect.describedAs(action).startedBy(by);
        change.record(started);
        return started;
    }

    /** How a run may reach a host through the proxy. */
    public ToolContext.HostAccess accessTo(Grant host, Profile profile, Transaction tx) {
        List<Grant> grants = hosts(profile, tx);
        if (grants.contains(host)) {
            return ToolContext.HostAccess.NAMED;
        }
        return profile.mode().runsUnasked(Risk.APPROVE) || host.isCoveredBy(grants)
                ? ToolContext.HostAccess.IF_PUBLIC
                : ToolContext.HostAccess.REFUSED;
    }

    /** The hosts that a run's profile and rules allow. */
    public List<Grant> hosts(Profile profile, Transaction tx) {
        return profile.mode().refuses(Risk.APPROVE)
                ? List.of()
                : grants(profile, tx).stream()
                        .filter(grant -> grant.kind() == Grant.Kind.HOST)
                        .toList();
    }

    /** A check is allowed once, while the user is there, for all the times that it will run. */
    private static Optional<Approval> earlierLeave(RunChange change, Effect effect, Action action) {
        if (!effect.errand()
                || action.risk() == Risk.CRITICAL
                || change.run().profile().mode().runsUnasked(action.risk())) {
            return Optional.empty();
        }
        return change.tx().approvals().decidedIn(change.run().conversation()).stream()
                .filter(approval -> approval.errand()
                        && approval.tool().equals(effect.tool())
                        && approval.arguments().equals(effect.arguments()))
                .findFirst()
                .filter(approval -> allows(approval, action));
    }

    /** An approval is for the action that the user saw. After an edit it is for one that needs nothing more. */
    private static boolean allows(Approval approval, Action now) {
        Action seen = approval.action();
        Decision decision = requireNonNull(approval.resolution()).decision();
        boolean samePlace = now.target().equals(seen.target()) && now.needs().equals(seen.needs());
        if (decision instanceof Decision.Edit) {
            // What a path leads to is not in its text, so outside the workspace the user must have seen that.
            boolean plainFromArguments = !now.needs().isEmpty() && Collections.disjoint(kinds(now), PATH_KINDS);
            return now.risk().compareTo(seen.risk()) <= 0
                    && kinds(seen).containsAll(kinds(now))
                    && (samePlace || plainFromArguments || Mode.AUTO.runsUnasked(now.risk()));
        }
        return !(decision instanceof Decision.Deny) && now.risk() == seen.risk() && samePlace;
    }

    private static List<Grant.Kind> kinds(Action action) {
        return action.needs().stream().map(Grant::kind).toList();
    }

    private boolean isGranted(RunChange change, Action action) {
        if (action.risk() == Risk.CRITICAL || action.needs().isEmpty()) {
            return false;
        }
        List<Grant> grants = grants(change.run().profile(), change.tx());
        return action.needs().stream().allMatch(need -> need.isCoveredBy(grants));
    }

    private List<Grant> grants(Profile profile, Transaction tx) {
        return Stream.concat(profile.hosts().stream(), tx.rules().grantsIn(ruleWorkspace).stream())
                .toList();
    }

    private static Ruling start(RunChange change, Effect effect, String authority, boolean edited) {
        Effect started = effect.startedBy(authority);
        change.record(started);
        return new Ruling.Started(started, edited);
    }

    private static Ruling ask(RunChange change, Approval.Kind kind, Effect effect) {
        change.ask(kind, effect);
        change.moveTo(RunState.WAITING, null);
        return new Ruling.Asked();
    }
}
