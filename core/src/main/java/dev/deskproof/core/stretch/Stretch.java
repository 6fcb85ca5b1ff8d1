package dev.deskproof.core.stretch;

import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.Price;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.secret.Masker;
import dev.deskproof.core.settings.ResolvedSettings;
import dev.deskproof.core.snapshot.Snapshots;
import dev.deskproof.core.store.Folders;
import dev.deskproof.core.workspace.Places;
import java.util.Optional;

/** The collaborators of one stretch of work, for the steps to share. */
public record Stretch(
        Equipment equipment,
        ResolvedSettings settings,
        Crew crew,
        Progress progress,
        Bench bench,
        Tracking tracking,
        Calls calls,
        Meter meter,
        ModelCalls model) {
    /**
     * Assembles them.
     *
     * @param toolScope outlasts the stretch
     * @throws ProblemException if this process's model is not the run's
     */
    public static Stretch of(
            Equipment equipment, Crew crew, Progress progress, RunScope toolScope, RunScope modelScope) {
        RunRecord run = progress.run();
        Model model = equipment.modelFor(run);
        if (!model.endpoint().equals(run.assignment().endpoint())) {
            throw new ProblemException(equipment.obstacleTo(run).orElseThrow(), null);
        }
        ResolvedSettings settings = equipment.settingsIn(run.workspace());
        Places places = equipment
                .store()
                .folders()
                .placesOf(progress.conversation().origin(), run.workspace(), equipment.home());
        var bench = new Bench(equipment, run, places, toolScope, new Masker(model.secrets()), model.contextWindow());
        var tracking = new Tracking(equipment, progress, bench, settings.snapshotQuota());
        Optional<Price> price = equipment.priceFor(run, model, settings);
        var meter = new Meter(progress, settings.limits(price.isPresent()), price, model.contextWindow());
        return new Stretch(
                equipment,
                settings,
                crew,
                progress,
                bench,
                tracking,
                new Calls(equipment.toolbox(), progress, bench, tracking),
                meter,
                new ModelCalls(equipment, progress, model, modelScope, meter));
    }

    public RunRecord run() {
        return progress.run();
    }

    public Snapshots snapshots() {
        return equipment.store().snapshots();
    }

    public Folders folders() {
        return equipment.store().folders();
    }
}
