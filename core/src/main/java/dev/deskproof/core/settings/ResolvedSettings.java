package dev.deskproof.core.settings;

import dev.deskproof.core.account.Limits;
import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.problem.ProblemException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The settings in force in one workspace: from the environment, else the workspace, else the user. */
public final class ResolvedSettings {
    /** Where a value was found. */
    public enum Source {
        ENVIRONMENT,
        WORKSPACE,
        USER
    }

    /** A value as it was written. */
    public record Value(String text, Source source) {}

    private final Map<String, String> environment;
    private final Map<String, String> workspace;
    private final Map<String, String> user;

    public ResolvedSettings(Map<String, String> environment, SettingRecords stored, Path folder) {
        this.environment = environment;
        this.workspace = stored.in(folder);
        this.user = stored.in(null);
    }

    public Optional<Value> lookUp(Setting<?> setting) {
        return value(environment.get(setting.variable()), Source.ENVIRONMENT)
                .or(() -> value(workspace.get(setting.name()), Source.WORKSPACE))
                .or(() -> value(user.get(setting.name()), Source.USER));
    }

    /**
     * The typed value; empty if it is not set.
     *
     * @throws ProblemException if it is set to nonsense
     */
    public <T> Optional<T> get(Setting<T> setting) {
        return lookUp(setting).map(value -> {
            try {
                return setting.parser().apply(value.text());
            } catch (ProblemException e) {
                String where = value.source() == Source.ENVIRONMENT ? setting.variable() : setting.name();
                throw new ProblemException(
                        where + ": " + e.problem().cause(), e.problem().remedy());
            }
        });
    }

    /** The mode of a new conversation that is given none. */
    public Mode mode() {
        return get(Setting.MODE).orElse(Mode.AUTO);
    }

    /** The budgets of runs that are given none, for a model whose price is known or is not. */
    public Limits limits(boolean priced) {
        return (get(Setting.BUDGET).orElse(true) ? Limits.usual(priced) : Limits.NONE)
                .and(new Limits(
                        get(Setting.RUN_BUDGET).orElse(Budget.NONE),
                        get(Setting.JOB_BUDGET).orElse(Budget.NONE),
                        get(Setting.DAY_BUDGET).orElse(Budget.NONE)));
    }

    public Duration checkTimeout() {
        return get(Setting.CHECK_TIMEOUT).orElse(Duration.ofMinutes(30));
    }

    /** In bytes. */
    public long snapshotQuota() {
        return (long) get(Setting.SNAPSHOT_QUOTA).orElse(2048) << 20;
    }

    private static Optional<Value> value(@Nullable String text, Source source) {
        return text == null || text.isBlank() ? Optional.empty() : Optional.of(new Value(text, source));
    }
}
