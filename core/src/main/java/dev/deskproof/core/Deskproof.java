package dev.deskproof.core;

import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.Protocol;
import dev.deskproof.core.network.NetworkPolicy;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.store.Store;
import dev.deskproof.core.stretch.Equipment;
import dev.deskproof.core.stretch.Models;
import dev.deskproof.core.stretch.TypedAnswers;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.Toolkit;
import dev.deskproof.core.toolbox.Toolbox;
import java.time.Clock;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A desk: durable, gated agent runs on one store. It is thread-safe; make one for the life of the program.
 *
 * {@snippet :
 * try (var desk = Deskproof.builder()
 *         .store(SqliteStore.open(home))
 *         .model(Providers.openAiChat("http://localhost:8080/v1", "qwen3", ""))
 *         .tools(Tools.standard())
 *         .build()) {
 *     Outcome outcome = desk.runs().start(Task.in(folder, "Fix the failing test")).await();
 * }
 * }
 *
 * <p>A request that cannot be met throws {@link ProblemException}, whose message gives cause and remedy.
 */
public final class Deskproof implements AutoCloseable {
    private final Desk desk;

    private Deskproof(Equipment equipment) {
        this.desk = new Desk(equipment);
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Starts, finds and recovers runs. */
    public Runs runs() {
        return new Runs(desk);
    }

    /** Reads, forks and rewinds conversations. */
    public Conversations conversations() {
        return new Conversations(desk);
    }

    /** Jobs and their boards. */
    public Jobs jobs() {
        return new Jobs(desk);
    }

    /** The user's requirements. */
    public Ledger ledger() {
        return new Ledger(desk);
    }

    /** Checks that a workspace remembers, or that are worth offering. */
    public Checks checks() {
        return new Checks(desk);
    }

    /** Proof of what was done. */
    public Receipts receipts() {
        return new Receipts(desk);
    }

    /** The files that runs changed: diffs, versions, undo and redo. */
    public Artifacts artifacts() {
        return new Artifacts(desk);
    }

    /** What work has cost, and what it may. */
    public Budgets budgets() {
        return new Budgets(desk);
    }

    /** Keeps unattended work going. */
    public Supervisor supervisor() {
        return new Supervisor(desk);
    }

    /** What waits on the user, and who is on what. */
    public Status status() {
        return Status.of(desk);
    }

    /** The questions that wait for the user. */
    public Approvals approvals() {
        return new Approvals(desk);
    }

    /** What may run without asking. */
    public Rules rules() {
        return new Rules(desk);
    }

    /** Stops that reach further than one run. */
    public Holds holds() {
        return new Holds(desk);
    }

    /** What was done, and who allowed it. */
    public History history() {
        return new History(desk);
    }

    /** Stored settings, and those in force. */
    public Settings settings() {
        return new Settings(desk);
    }

    /** Checks that a run could work here. */
    public Doctor doctor() {
        return new Doctor(desk);
    }

    /** The codec that this desk uses. */
    public JsonCodec json() {
        return desk.store().json();
    }

    /**
     * Cuts off the runs at work and leaves them queued for {@link Runs#recover}, gives subscribers their last events, and
     * closes the model and the store.
     */
    @Override
    public void close() {
        desk.close();
    }

    /** The one place where a desk is assembled. Only the store is required. */
    public static final class Builder {
        private final List<Toolkit> toolkits = new ArrayList<>();
        private final List<Tool> tools = new ArrayList<>();
        private final List<Protocol> protocols = new ArrayList<>();
        private @Nullable Store store;
        private @Nullable Model model;
        private @Nullable Model reviewer;
        private Clock clock = Clock.system(ZoneId.systemDefault());
        private Map<String, String> environment = System.getenv();

        private Builder() {}

        /** Where everything is kept. The desk closes it. */
        public Builder store(Store value) {
            store = value;
            return this;
        }

        /** The model for every run. The desk closes it. */
        public Builder model(Model value) {
            model = value;
            return this;
        }

        /** Another model, for reviews. Without one they go to the maker's, and cannot approve. The desk closes it. */
        public Builder reviewer(Model value) {
            reviewer = value;
            return this;
        }

        /** Without a {@link #model}, the settings choose one that speaks one of these. */
        public Builder protocols(Collection<? extends Protocol> values) {
            protocols.addAll(values);
            return this;
        }

        /** Adds groups of tools, such as the standard ones. */
        public Builder tools(Collection<? extends Toolkit> values) {
            toolkits.addAll(values);
            return this;
        }

        /** Adds one tool. */
        public Builder tool(Tool value) {
            tools.add(value);
            return this;
        }

        /** The source of dates and of timers' time. By default, the system's. */
        public Builder clock(Clock value) {
            clock = value;
            return this;
        }

        /** The variables that settings, proxies and the sandbox draw on. By default, the process's own. */
        public Builder environment(Map<String, String> value) {
            environment = Map.copyOf(value);
            return this;
        }

        /** Makes the desk. It starts no run and contacts nothing. */
        public Deskproof build() {
            if (store == null) {
                throw new ProblemException(
                        "A desk needs a store.", "Add store(SqliteStore.open(folder)) to the builder.");
            }
            var toolbox = new Toolbox(store.json(), toolkits, tools);
            return new Deskproof(new Equipment(
                    store,
                    clock,
                    environment,
                    NetworkPolicy.from(environment),
                    toolbox,
                    new Models(model, reviewer, protocols),
                    new TypedAnswers(store.json())));
        }
    }
}
