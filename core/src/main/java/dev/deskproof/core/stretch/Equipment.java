package dev.deskproof.core.stretch;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.Price;
import dev.deskproof.core.network.NetworkPolicy;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.permission.Profile;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.Assignment;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.secret.Masker;
import dev.deskproof.core.settings.ResolvedSettings;
import dev.deskproof.core.settings.Setting;
import dev.deskproof.core.store.Store;
import dev.deskproof.core.tool.Surroundings;
import dev.deskproof.core.toolbox.Toolbox;
import dev.deskproof.core.undo.Spans;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.Places;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What this process has to work with. */
public record Equipment(
        Store store,
        Clock clock,
        Map<String, String> environment,
        NetworkPolicy network,
        Toolbox toolbox,
        Models models,
        TypedAnswers answers) {

    /** The user's home folder. {@code HOME} comes first because Java's own idea of it ignores that variable. */
    public Path home() {
        return Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")))
                .toAbsolutePath();
    }

    public ResolvedSettings settingsIn(Path folder) {
        Path workspace = store.folders().workspaceOf(folder);
        return store.read(tx -> new ResolvedSettings(environment, tx.settings(), workspace));
    }

    /**
     * The model for a workspace.
     *
     * @throws ProblemException saying how to set one up, if there is none
     */
    public Model modelIn(Path workspace) {
        return modelIn(workspace, false);
    }

    public Model modelIn(Path workspace, boolean forReview) {
        return models.choose(
                () -> settingsIn(workspace), environment.getOrDefault(Setting.API_KEY_VARIABLE, ""), forReview);
    }

    public Model modelFor(RunRecord run) {
        return modelIn(run.workspace(), run.isReview());
    }

    /** What a run's model costs, if that is known. */
    public Optional<Price> priceFor(RunRecord run, Model model, ResolvedSettings settings) {
        boolean another = run.isReview()
                && !model.endpoint().equals(modelIn(run.workspace()).endpoint());
        return settings.get(another ? Setting.REVIEW_PRICE : Setting.PRICE).or(model::price);
    }

    /** Masks the shapes of credentials, and the key in the environment, in what leaves the store for a person. */
    public Masker masker() {
        return new Masker(
                Set.of(environment.getOrDefault(Setting.API_KEY_VARIABLE, "").strip()));
    }

    public Surroundings surroundings(ConversationId conversation, Path workspace, Profile profile) {
        return surroundings(store.folders().placesOf(conversation, workspace, home()), profile);
    }

    public Surroundings surroundings(Places places, Profile profile) {
        return new Here(new PathPolicy(places, profile.roots(), profile.mode() == Mode.READ_ONLY), environment);
    }

    /** A run's snapshots, for use outside its loop. */
    public Spans spansOf(RunRecord run) {
        return new Spans(
                store,
                clock,
                surroundings(run.conversation(), run.workspace(), run.profile()).paths(),
                settingsIn(run.workspace()).snapshotQuota());
    }

    /** Why this process cannot take a run up; empty if it can. */
    public Optional<Problem> obstacleTo(RunRecord run) {
        Assignment assignment = run.assignment();
        List<String> missing = assignment.tools().stream()
                .filter(name -> toolbox.find(name).isEmpty())
                .toList();
        if (!missing.isEmpty()) {
            return Optional.of(new Problem(
                    "This program lacks tools that the run was given: " + String.join(", ", missing) + ".",
                    "Carry it on from the program that started it."));
        }
        try {
            store.folders().workspaceAt(assignment.workspace());
            String endpoint = modelFor(run).endpoint();
            return endpoint.equals(assignment.endpoint())
                    ? Optional.empty()
                    : Optional.of(new Problem(
                            "The run uses " + assignment.endpoint() + ", but the model here is " + endpoint + ".",
                            "Set up the run's model again, or resume it and switch to this one (--switch-model)."));
        } catch (ProblemException e) {
            return Optional.of(e.problem());
        }
    }

    /**
     * Refuses a run that this process cannot take up.
     *
     * @throws ProblemException saying why
     */
    public void requireFor(RunRecord run) {
        obstacleTo(run).ifPresent(problem -> {
            throw new ProblemException(problem, null);
        });
    }

    private record Here(PathPolicy paths, Map<String, String> environment) implements Surroundings {}

    /** Leaves out the environment, which holds secrets. */
    @Override
    public String toString() {
        return "Equipment";
    }
}
