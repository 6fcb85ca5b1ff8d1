package dev.deskproof.core;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.output.Capture;
import dev.deskproof.core.output.Images;
import dev.deskproof.core.permission.Profile;
import dev.deskproof.core.prompt.Briefing;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.secret.Masker;
import dev.deskproof.core.stretch.Equipment;
import dev.deskproof.core.tool.Surroundings;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** What the model is told as a run begins. */
record Opening(Equipment equipment, Surroundings surroundings, Model model) {
    Briefing briefing(Profile profile, List<ToolSpec> declared) {
        var masker = new Masker(model.secrets());
        var contributed = new LinkedHashMap<String, String>();
        equipment.toolbox().toolkits().forEach(toolkit -> contributed.putAll(toolkit.brief(surroundings)));
        contributed.replaceAll((key, text) -> masker.mask(text));
        return Briefing.of(
                surroundings.paths(),
                profile,
                LocalDate.now(equipment.clock()),
                equipment.toolbox().groupsBeside(declared),
                contributed);
    }

    /** The user's words, then what came with them. A run that the program starts has only the latter. */
    List<Message> messages(Task task, RunRecord run) {
        var messages = new ArrayList<Message>();
        if (task.order().isEmpty()) {
            messages.add(new Message.User(
                    task.text(),
                    task.images().stream().map(image -> Images.fit(image)).toList()));
        }
        for (Task.Attachment attachment : task.attachments()) {
            Path file = surroundings
                    .paths()
                    .places()
                    .output()
                    .resolve(run.id() + "-attachment-" + messages.size() + ".txt");
            // At about four bytes a token, the attachments take at most a quarter of the window.
            int limit = model.contextWindow() / task.attachments().size();
            var capture = new Capture(
                    limit,
                    new Masker(model.secrets()),
                    equipment.store().folders()::createOutput,
                    file,
                    unwatched -> {});
            messages.add(Say.ATTACHMENT.notice(attachment.name(), capture.finish(attachment.content())));
        }
        task.original().map(Task.Original::notices).ifPresent(messages::addAll);
        if (task.resultType().isPresent() || run.isReview()) {
            Json schema = requireNonNull(run.assignment().resultType()).schema();
            messages.add(Say.RESULT_WANTED.notice(equipment.store().json().write(schema)));
        }
        return messages;
    }
}
