package dev.deskproof.core;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.permission.Profile;
import dev.deskproof.core.problem.DiskFullException;
import dev.deskproof.core.problem.Finding;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.stretch.Equipment;
import dev.deskproof.core.stretch.Probe;
import dev.deskproof.core.tool.Surroundings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Checks what a run would need. */
public final class Doctor {
    private final Desk desk;

    Doctor(Desk desk) {
        this.desk = desk;
    }

    /** Examines the store, the holds, the model and each toolkit for a folder. It sends the model one tiny request. */
    public List<Finding> examine(Path folder) {
        Path workspace = desk.store().folders().workspaceAt(folder);
        Equipment equipment = desk.equipment();
        var findings = new ArrayList<>(List.of(store(), holds(), model(workspace)));
        Surroundings surroundings = equipment.surroundings(ConversationId.fresh(), workspace, Profile.of(Mode.AUTO));
        equipment.toolbox().toolkits().forEach(toolkit -> findings.addAll(toolkit.examine(surroundings)));
        return findings;
    }

    private Finding store() {
        Path data = desk.store().folders().data();
        return desk.store().hasRoom()
                ? Finding.healthy("store", data.toString())
                : Finding.of("store", new DiskFullException(data, null).problem());
    }

    private Finding holds() {
        return new Holds(desk)
                .list().stream()
                        .filter(hold -> hold.scope() instanceof Hold.OnEverything)
                        .map(hold -> Finding.of("holds", requireNonNull(hold.obstacle())))
                        .findFirst()
                        .orElseGet(() -> Finding.healthy("holds", "nothing keeps new runs from working"));
    }

    private Finding model(Path workspace) {
        try {
            Model model = desk.equipment().modelIn(workspace);
            Probe.ask(desk.equipment(), model);
            return Finding.healthy("model", model.endpoint() + " answers");
        } catch (ProblemException e) {
            return Finding.of("model", e.problem());
        }
    }
}
