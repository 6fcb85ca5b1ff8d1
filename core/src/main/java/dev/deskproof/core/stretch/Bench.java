package dev.deskproof.core.stretch;

import dev.deskproof.core.effect.EffectId;
import dev.deskproof.core.gate.Gate;
import dev.deskproof.core.journal.LiveFeed;
import dev.deskproof.core.output.Capture;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.secret.Masker;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.tool.Surroundings;
import dev.deskproof.core.toolbox.OwnContext;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.Places;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** What all of one run's tool calls have in common, and the context that each is handed. */
public final class Bench {
    private static final int LARGEST_RESULT = 30_000;
    private static final int SMALLEST_RESULT = 2_000;

    private final Equipment equipment;
    private final RunRecord run;
    private final RunScope scope;
    private final Gate gate;
    private final Surroundings surroundings;
    private final Masker masker;
    private final int window;
    private final int resultLimit;

    /** Sets results to be masked, and sized for a model with a window of so many tokens. */
    public Bench(Equipment equipment, RunRecord run, Places places, RunScope scope, Masker masker, int window) {
        this.equipment = equipment;
        this.run = run;
        this.scope = scope;
        this.gate = new Gate(equipment.store().folders().workspaceOf(run.workspace()));
        this.surroundings = equipment.surroundings(places, run.profile());
        this.masker = masker;
        this.window = window;
        // At about four bytes a token, one result takes at most an eighth of the window.
        this.resultLimit = Math.clamp(window / 2, SMALLEST_RESULT, LARGEST_RESULT);
    }

    /** The same run's bench, with other folders and a sandbox of its own. */
    public Bench movedTo(Places places, RunScope otherScope) {
        return new Bench(equipment, run, places, otherScope, masker, window);
    }

    public PathPolicy paths() {
        return surroundings.paths();
    }

    /** Ends the sandbox, and whatever still runs in it. */
    public void clear() {
        scope.clear();
    }

    boolean lingers() {
        return scope.lingers();
    }

    public Gate gate() {
        return gate;
    }

    List<String> toolsGiven() {
        return run.assignment().tools();
    }

    public Masker masker() {
        return masker;
    }

    Context contextFor(EffectId effect) {
        return new Context(effect);
    }

    final class Context extends ScopedContext implements OwnContext {
        private final EffectId effect;
        private final Capture capture;
        private volatile Progress.LiveSink sink = (channel, offset, text) -> {};

        private Context(EffectId effect) {
            super(equipment, scope);
            this.effect = effect;
            Path file = paths().places().output().resolve(effect + ".txt");
            this.capture = new Capture(
                    resultLimit,
                    masker,
                    equipment.store().folders()::createOutput,
                    file,
                    lines -> sink.show(LiveFeed.Channel.OUTPUT, 0, lines));
        }

        Capture capture() {
            return capture;
        }

        void showOutputIn(Progress.LiveSink live) {
            sink = live;
        }

        @Override
        public <T> T read(BiFunction<Transaction, RunRecord, T> work) {
            return equipment.store().read(tx -> work.apply(tx, tx.runs().get(run.id())));
        }

        @Override
        public Instant now() {
            return equipment.clock().instant();
        }

        @Override
        public String effectId() {
            return effect.toString();
        }

        @Override
        public Map<String, String> caller() {
            return run.assignment().caller();
        }

        /** Read afresh each time, since a sandbox outlasts the approvals and rules that it began with. */
        @Override
        public HostAccess accessTo(Grant host) {
            return equipment
                    .store()
                    .read(tx -> gate.accessTo(host, tx.runs().get(run.id()).profile(), tx));
        }

        @Override
        public List<Grant> namedHosts() {
            return equipment
                    .store()
                    .read(tx -> gate.hosts(tx.runs().get(run.id()).profile(), tx));
        }

        @Override
        public OutputStream output() {
            return capture;
        }

        @Override
        public int resultLimit() {
            return resultLimit;
        }

        @Override
        public PathPolicy paths() {
            return surroundings.paths();
        }

        @Override
        public Map<String, String> environment() {
            return surroundings.environment();
        }
    }
}
