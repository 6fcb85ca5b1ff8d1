package dev.deskproof.core.loop;

import dev.deskproof.core.effect.EffectId;
import dev.deskproof.core.gate.Gate;
import dev.deskproof.core.journal.LiveFeed;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.output.Capture;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.secret.Masker;
import dev.deskproof.core.tool.Surroundings;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.core.workspace.PathPolicy;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What all of one run's tool calls have in common, and the context that each is handed. */
final class Bench {
    private static final int LARGEST_RESULT = 30_000;
    private static final int SMALLEST_RESULT = 2_000;

    private final Equipment equipment;
    private final RunRecord run;
    private final RunScope scope;
    private final Gate gate;
    private final Surroundings surroundings;
    private final Masker masker;
    private final int resultLimit;

    Bench(Equipment equipment, Progress progress, Model model, RunScope scope, Gate gate) {
        this.equipment = equipment;
        this.run = progress.run();
        this.scope = scope;
        this.gate = gate;
        this.surroundings = equipment.surroundings(
                progress.conversation().origin(), run.assignment().workspace(), run.profile());
        this.masker = new Masker(model.secrets());
        // At about four bytes a token, one result takes at most an eighth of the window.
        this.resultLimit = Math.clamp(model.contextWindow() / 2, SMALLEST_RESULT, LARGEST_RESULT);
    }

    List<String> toolsGiven() {
        return run.assignment().tools();
    }

    Masker masker() {
        return masker;
    }

    Context contextFor(EffectId effect) {
        return new Context(effect);
    }

    final class Context extends ScopedContext implements ToolContext {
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
