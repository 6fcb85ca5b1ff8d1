package dev.deskproof.core.ticket;

import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.snapshot.Omission;
import dev.deskproof.core.text.Labels;
import java.util.List;

/**
 * What a job's unattended work is held to, and what it may use.
 *
 * @param grants the hosts, folders and rules that it may use without asking
 * @param notCovered what undo cannot bring back
 */
public record Terms(
        Ticket ticket,
        List<String> requirements,
        Mode mode,
        List<String> grants,
        Budget budget,
        List<Omission> notCovered) {
    public Json.Obj toJson() {
        return Json.object(
                "ticket",
                ticket.toJson(),
                "requirements",
                requirements,
                "mode",
                Labels.of(mode),
                "grants",
                grants,
                "budget",
                budget.toJson(),
                "not_covered",
                notCovered.stream().map(Omission::toJson).toList());
    }

    public static Terms from(Json json) {
        return new Terms(
                Ticket.from(json.get("ticket")),
                json.get("requirements").each(Json::text),
                Labels.parse(Mode.class, json.get("mode").text()),
                json.get("grants").each(Json::text),
                Budget.from(json.get("budget")),
                json.get("not_covered").each(Omission::from));
    }
}
